"""Compiles the engine to a WebAssembly module that Pyodide can import."""

import shutil
import sys
from importlib.metadata import distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory

from . import programs
from .cache import PACKAGE, ROOT, cached, report
from .headers import headers

COMPILERS = ("Cython", "setuptools", "ziglang")
_TRANSLATE = "import setup; print(*setup.translate_to_c(), *setup.GCC_FLAGS)"
_COMPILE = [
    # Safari has SIMD from 16.4, but extended constants only from 17.4.
    *("-target", "wasm32-emscripten", "-mcpu=generic-extended_const+simd128"),
    *("-fPIC", "-fvisibility=hidden", "-DNDEBUG", "-D__EMSCRIPTEN__"),
    "-D__wasi__",  # Zig has no headers for Emscripten. WASI's are musl's too, and need this.
]
_LIBC_HEADERS = ("wasm-wasi-musl", "generic-musl")
_LINK = [
    *("-shared", "--experimental-pic", "--import-memory", "--strip-all"),
    *("--unresolved-symbols=import-dynamic", "--export=PyInit__compiled"),
    *("--export=__wasm_call_ctors", "--export-if-defined=__wasm_apply_data_relocs"),
]


def extension() -> Path:
    sources = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in _sources()}
    inputs = (sources, [*map(version, COMPILERS)], str(headers()))
    return cached("extension", inputs, _build) / "engine.wasm"


def _sources() -> list[Path]:
    declarations = sorted(PACKAGE.rglob("*.pxd"))
    return [
        *(Path(__file__).resolve(), ROOT / "setup.py", ROOT / "amalgam.py"),
        *declarations,
        *(path.with_suffix(".py") for path in declarations),
        *sorted([*PACKAGE.rglob("codes.py"), *PACKAGE.rglob("*.c")]),
    ]


def _build(folder: Path) -> None:
    report("Compiling the engine to WebAssembly.")
    # The translation works on a copy, since a native build may be writing the same files.
    with TemporaryDirectory(dir=folder.parent) as temporary:
        copy = Path(temporary)
        unneeded = shutil.ignore_patterns("_page", "__pycache__", "*.so", "*.pyd")
        shutil.copytree(PACKAGE, copy / PACKAGE.relative_to(ROOT), ignore=unneeded)
        shutil.copy(ROOT / "amalgam.py", copy)
        said = programs.run(
            "translate the engine to C",
            *(sys.executable, "-c", _TRANSLATE),
            folder=copy,
            variables={"PYTHONPATH": str(ROOT)},
        )
        source_and_flags = said.splitlines()[-1].split()
        libc = Path(str(distribution("ziglang").locate_file("ziglang/lib/libc/include")))
        includes = [f"-I{headers()}", *(f"-isystem{libc / name}" for name in _LIBC_HEADERS)]
        _zig(copy, "cc", *_COMPILE, *includes, *source_and_flags, "-c", "-o", "engine.o")
        _zig(copy, "wasm-ld", *_LINK, "engine.o", "-o", "engine.wasm")
        shutil.move(copy / "engine.wasm", folder)


def _zig(folder: Path, *arguments: str) -> None:
    own_cache = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(folder / "zig"))
    command = [sys.executable, "-m", "ziglang", *arguments]
    programs.run("compile the engine with Zig", *command, folder=folder, variables=own_cache)
