"""Runs goldmines from this checkout, with nothing but Python.

    python run.py [ARGUMENT...]        the `goldmines` command; alone, it opens a game
    python run.py compile              compiles the engine again, as after a failure
    python run.py test [ARGUMENT...]   the tests, in parallel; arguments go to pytest instead
    python run.py lint                 the linter, the type checker and the layers
    python run.py site OUT             builds the game as static files, in the folder OUT

The first run installs the project into `.venv`. Later runs do so again only if the engine or the
dependencies have changed. Without a C compiler it fetches one. Delete `.venv` to start afresh.
"""

import hashlib
import locale
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
COMPLAINT = ROOT / "build" / "uncompiled.txt"  # setup.py leaves the compiler's words there.
WHY_UNCOMPILED = ENVIRONMENT / "goldmines-uncompiled.txt"
IN_PARALLEL = ["-q", "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]


def say(news: str) -> None:
    print(news, file=sys.stderr)


def succeeds(*command: object) -> bool:
    # Not pipes, which stay open as long as any service that the command happened to start.
    silenced = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.run(list(map(str, command)), **silenced).returncode == 0


def succeeds_aloud(*command: object) -> bool:
    return subprocess.run(list(map(str, command)), stdout=sys.stderr, cwd=ROOT).returncode == 0


def ask_python(code: str, *arguments: object) -> str:
    """What the environment's Python prints, which is nothing if it cannot run."""
    command = [PYTHON, "-I", "-X", "utf8", "-c", code, *arguments]
    try:
        done = subprocess.run(list(map(str, command)), capture_output=True)
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()


def extension_suffix() -> str:
    """It names the version of the environment's Python, and is empty if that is gone.

    The file's presence proves nothing: on Windows it only launches the Python that made it.
    """
    return ask_python("import importlib.machinery as m; print(m.EXTENSION_SUFFIXES[0])")


def create_environment() -> None:
    if not extension_suffix():
        # One that is already there has lost its Python, as happens when that is upgraded.
        succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", ENVIRONMENT)
    has_pip = extension_suffix() and (
        succeeds(PYTHON, "-m", "pip", "--version") or succeeds(PYTHON, "-m", "ensurepip")
    )
    if not has_pip:
        sys.exit(
            f"Cannot make a virtual environment with pip in {ENVIRONMENT}. The folder must be"
            " writable, and on Debian or Ubuntu the package python3-venv must be installed."
        )


def install_those_with_wheels(libraries: list) -> None:
    """Building one from source may take an hour, so the tests that need it skip instead."""
    wheels = [*PIP, "--only-binary=:all:"]
    if libraries and not succeeds(*wheels, *libraries):
        for library in libraries:
            if not succeeds(*wheels, library):
                say(f"Found no wheel of {library}, so its tests will skip.")


def stamp_of(name: str) -> Path:
    return ENVIRONMENT / f"goldmines-{name}.stamp"


def digest(fingerprint: bytes) -> bytes:
    """Libraries that were installed for another Python, or for one that is gone, do not count."""
    return hashlib.sha256(fingerprint + extension_suffix().encode()).hexdigest().encode()


def is_installed(name: str, fingerprint: bytes) -> bool:
    return stamp_of(name).exists() and stamp_of(name).read_bytes() == digest(fingerprint)


def install(name: str, *needed: object) -> None:
    say(f"Installing the {name} into {ENVIRONMENT}. It can take minutes.")
    create_environment()
    stamp_of(name).unlink(missing_ok=True)
    if not succeeds_aloud(*PIP, "--quiet", *needed):
        sys.exit("The installation failed, for the reason above. Run this again to retry.")


def engine_file() -> Path:
    return ROOT / "src" / "goldmines" / f"_compiled{extension_suffix()}"


def compile_with_zig() -> str:
    """Returns why it could not, or nothing."""
    headers = ask_python("import sysconfig; print(sysconfig.get_path('include'))")
    if not Path(headers, "Python.h").exists():  # No compiler brings those.
        return (
            f"Python's headers are missing from {headers}. On Debian or Ubuntu they are in the"
            " package python3-dev, and on Fedora in python3-devel."
        )
    cause = "No C compiler works here."
    if COMPLAINT.exists():
        cause = f"No C compiler works here ({COMPLAINT.read_text(encoding='utf-8')})."
    say(f"{cause}\nFetching Zig's compiler into {ENVIRONMENT}: ziglang, about 100 MB, from PyPI.")
    if not succeeds_aloud(*PIP, "--only-binary=ziglang", *read_groups()["zig"]):
        return f"{cause} Zig's compiler could not be fetched."
    if not succeeds_aloud(PYTHON, "zig_build.py"):
        engine_file().unlink(missing_ok=True)
        return f"{cause} Zig's compiler failed too."
    return ""


def discard_engine_that_cannot_load() -> str:
    """Returns why it cannot, or nothing. Windows may refuse a library that nobody has signed."""
    load = """
import importlib.util as u, sys
try:
    u.module_from_spec(u.spec_from_file_location("_compiled", sys.argv[1]))
    print("loaded")
except ImportError as error:
    print(error)
"""
    outcome = ask_python(load, engine_file())
    if outcome == "loaded":
        return ""
    engine_file().unlink()
    return f"The compiled engine could not be loaded ({outcome or 'it crashed'})."


def check_the_folder_name() -> None:
    """Older Pythons keep an install's path in the locale's encoding, and pip would crash on it."""
    try:
        if sys.version_info < (3, 12, 4):
            str(ROOT).encode(locale.getencoding())
    except UnicodeEncodeError:
        sys.exit(
            f"This Python cannot install from {ROOT}, since the system's encoding lacks a letter of"
            " that path. Move the folder, or use Python 3.12.4 or newer."
        )


def game_fingerprint() -> bytes:
    sources = [ROOT / name for name in ("pyproject.toml", "setup.py", "amalgam.py", "zig_build.py")]
    sources += (ROOT / "src").rglob("*.c")
    for compiled in {declarations.parent for declarations in (ROOT / "src").rglob("*.pxd")}:
        sources += [*compiled.glob("*.py"), *compiled.glob("*.pxd")]
    return b"".join(bytes(path) + path.read_bytes() for path in sorted(sources))


def install_game(*, again: bool = False) -> bool:
    """Returns whether its engine is compiled. A failure is remembered, to keep starts quick."""
    fingerprint, is_compiled = game_fingerprint(), engine_file().exists()
    is_settled = is_installed("game", fingerprint) and (is_compiled or WHY_UNCOMPILED.exists())
    if again or not is_settled:
        check_the_folder_name()
        COMPLAINT.unlink(missing_ok=True)
        WHY_UNCOMPILED.unlink(missing_ok=True)
        install("game", "--editable", ROOT)
        failure = "" if engine_file().exists() else compile_with_zig()
        failure = failure or discard_engine_that_cannot_load()
        if failure:
            WHY_UNCOMPILED.write_text(failure, encoding="utf-8")
        stamp_of("game").write_bytes(digest(fingerprint))
        is_compiled = not failure
    if not is_compiled:
        say(WHY_UNCOMPILED.read_text(encoding="utf-8"))
        say("So the game runs uncompiled, with weaker bots. To retry: python run.py compile")
    return is_compiled


def read_project() -> dict:
    import tomllib  # Not at the top, so that an old Python gets its message.

    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def read_groups() -> dict:
    return read_project()["dependency-groups"]


def install_tools(group: str, *more: str) -> None:
    groups = read_groups()
    needed, optional = [*groups[group], *more], groups.get(f"{group}-optional", [])
    name, fingerprint = f"{group} tools", " ".join(needed + optional).encode()
    if not is_installed(name, fingerprint):
        install(name, *needed)
        install_those_with_wheels(optional)
        stamp_of(name).write_bytes(digest(fingerprint))


def make_importable(folder: Path) -> None:
    paths = [str(folder), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def run(module: str, arguments: list, folder: Path) -> int:
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # The program gets Ctrl-C too, and tidies up.
        return subprocess.run(command, cwd=folder).returncode
    os.chdir(folder)
    return os.execv(command[0], command)  # Signals then reach the program itself.


def lint() -> int:
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports", "--no-logo"],
    )
    runs = [subprocess.run([PYTHON.with_name(tool), *rest], cwd=ROOT) for tool, *rest in checks]
    return max(done.returncode for done in runs)


def build_site(arguments: list) -> int:
    """The site has an engine of its own, so the native one is neither built nor loaded."""
    install_tools("site", *read_project()["project"]["dependencies"])
    make_importable(ROOT)
    os.environ["GOLDMINES_FROM_SOURCE"] = "1"
    return run("site_build", arguments, Path.cwd())


def main(arguments: list) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"goldmines needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] in (["lint"], ["compile"]) and arguments[1:]:
        print(__doc__)
        return 0 if arguments[1] in ("--help", "-h") else 2
    if arguments in (["--help"], ["-h"]):
        print(__doc__, flush=True)
    # Not left to the install's .pth file, which Python skips once macOS has marked it hidden.
    make_importable(ROOT / "src")
    if arguments[:1] == ["site"]:
        return build_site(arguments[1:])
    if arguments == ["compile"]:
        if not install_game(again=True):
            return 1
        say("The engine is compiled.")
        return 0
    install_game()
    if arguments[:1] == ["test"]:
        install_tools("test")
        return run("pytest", arguments[1:] or IN_PARALLEL, ROOT)
    if arguments == ["lint"]:
        install_tools("lint")
        return lint()
    if {"--install-completion", "--show-completion"} & set(arguments):
        say(f"A shell completes `goldmines` once {PYTHON.parent} is on its PATH.")
    return run("goldmines", arguments, Path.cwd())


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
