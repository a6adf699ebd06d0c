"""Compiles the engine in this checkout with the C compiler of the package `ziglang`.

run.py turns to it where the system has no compiler that works. Zig brings its own linker and the C
library's headers, so it needs nothing but Python's headers.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import ziglang
from Cython.Compiler import Errors

from setup import EXTENSION, GCC_FLAGS, translate_to_c

ZIG_LIBRARY = Path(ziglang.__file__).with_name("lib")
HEADERS = Path(sysconfig.get_path("include"))
FLAGS = [*GCC_FLAGS, "-DNDEBUG", "-I", HEADERS]
# Clang calls it ___chkstk_ms, before it uses a large stack frame.
STACK_PROBE = "LIBRARY ntdll.dll\nEXPORTS\n__chkstk\n"


def zig(folder: Path, *arguments: object) -> None:
    caches = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(folder))
    command = [sys.executable, "-m", "ziglang", *map(str, arguments)]
    subprocess.run(command, cwd=folder, env=os.environ | caches, check=True)


def windows_python() -> tuple[list[str], Path]:
    """What its headers leave to the command line of a compiler other than MSVC, and its library."""
    name, macros = f"python{sys.version_info.major}{sys.version_info.minor}", []
    if sys.maxsize > 2**32:
        macros.append("-DMS_WIN64=")
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        name += "t"
        macros.append("-DPy_GIL_DISABLED=1")
    return macros, Path(sys.base_prefix, "libs", f"{name}.lib")


def flags_for_this_system() -> list[object]:
    """Naming the system keeps Zig from asking the system's own tools, which have just failed."""
    if sys.platform == "win32":
        macros, library = windows_python()
        return ["-target", "native-windows-gnu", *macros, library]
    if sys.platform == "darwin":
        return ["-target", "native-macos", "-undefined", "dynamic_lookup"]
    if sys.platform == "linux":
        c_library = "musl" if "musl" in sysconfig.get_config_var("HOST_GNU_TYPE") else "gnu"
        # Debian keeps the true pyconfig.h in another branch of the folder above.
        return ["-target", f"native-linux-{c_library}", "-idirafter", HEADERS.parent]
    return []


def build_with_cc(source: Path, built: Path) -> None:
    portable = "-mcpu=baseline"  # The folder may be copied to a machine with an older processor.
    flags = [*FLAGS, portable, *flags_for_this_system()]
    zig(built.parent, "cc", source, *flags, "-shared", "-s", "-o", built)


def build_with_clang_and_lld(source: Path, built: Path) -> None:
    """For Windows on x86-64, where `zig cc` fails if it cannot lock its cache, as under Wine.

    The two programs inside it need no cache. The engine needs no start-up code either, so it is
    linked straight to the C library that Windows has.
    """
    folder, mingw = built.parent, ZIG_LIBRARY / "libc" / "mingw"
    macros, python_library = windows_python()
    clang = ["clang", "-target", "x86_64-windows-gnu", "-nostdinc"]
    for headers in ("include", "libc/include/any-windows-any"):
        clang += ["-isystem", str(ZIG_LIBRARY / headers)]
    zig(folder, *clang, *FLAGS, *macros, "-D__MSVCRT_VERSION__=0xE00", "-c", source, "-o", "c.obj")

    preprocess = [*clang, "-E", "-P", "-w", "-x", "c", "-I", mingw / "def-include"]
    zig(folder, *preprocess, mingw / "lib-common" / "ucrtbase.def.in", "-o", "ucrt.def")
    (folder / "probe.def").write_text(STACK_PROBE, encoding="ascii")
    for name in ("ucrt", "probe"):
        zig(folder, "dlltool", "-m", "i386:x86-64", "-d", f"{name}.def", "-l", f"{name}.lib")
    options = ["-dll", "-noentry", "-alternatename:___chkstk_ms=__chkstk", f"-out:{built.name}"]
    zig(folder, "lld-link", *options, "c.obj", "ucrt.lib", "probe.lib", python_library)


def compile_extension(source: Path, extension: Path) -> None:
    build = build_with_clang_and_lld if sysconfig.get_platform() == "win-amd64" else build_with_cc
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder, extension.name)
        build(source.resolve(), built)
        extension.unlink(missing_ok=True)  # A game that is running keeps the old one.
        shutil.copy(built, extension)


def main() -> None:
    print("Translating the engine to C.", file=sys.stderr)
    Errors.LEVEL = 2  # Cython's lesser warnings are nothing that a player can act on.
    [source] = translate_to_c()
    print("Compiling it with Zig. It can take minutes.", file=sys.stderr)
    extension = Path("src", EXTENSION.replace(".", "/") + EXTENSION_SUFFIXES[0])
    compile_extension(Path(source), extension)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Zig ended with status {error.returncode}.")
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
