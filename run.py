"""Runs goldmines from this checkout, with nothing but Python.

    python run.py [ARGUMENT...]        the `goldmines` command; alone, it opens a game
    python run.py test [ARGUMENT...]   the tests, in parallel; arguments go to pytest instead
    python run.py lint                 the linter, the type checker and the layers
    python run.py site OUT             builds the game as static files, in the folder OUT

The first run installs the project into `.venv`. Later runs do so again only if the engine or the
dependencies have changed. Delete `.venv` to start afresh.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile", "--quiet"]
IN_PARALLEL = ["-q", "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]


def succeeds(*command: object) -> bool:
    return subprocess.run(list(map(str, command)), capture_output=True).returncode == 0


def create_environment() -> None:
    if not PYTHON.exists():
        # One that is already there has lost its Python, as happens when that is upgraded.
        succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", ENVIRONMENT)
    has_pip = PYTHON.exists() and (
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
                print(f"Found no wheel of {library}, so its tests will skip.", file=sys.stderr)


def install_once(name: str, fingerprint: bytes, needed: list, optional: list) -> None:
    stamp = ENVIRONMENT / f"goldmines-{name}.stamp"
    digest = hashlib.sha256(fingerprint).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing the {name} into {ENVIRONMENT}. It can take minutes.", file=sys.stderr)
    create_environment()
    if subprocess.run(list(map(str, [*PIP, *needed])), stdout=sys.stderr).returncode:
        sys.exit("The installation failed, for the reason above. Run this again to retry.")
    install_those_with_wheels(optional)
    stamp.write_text(digest)


def install_game() -> None:
    sources = [ROOT / "pyproject.toml", ROOT / "setup.py", ROOT / "amalgam.py"]
    sources += (ROOT / "src").rglob("*.c")
    for compiled in {declarations.parent for declarations in (ROOT / "src").rglob("*.pxd")}:
        sources += [*compiled.glob("*.py"), *compiled.glob("*.pxd")]
    fingerprint = b"".join(bytes(path) + path.read_bytes() for path in sorted(sources))
    install_once("game", fingerprint, ["--editable", ROOT], [])


def read_project() -> dict:
    import tomllib  # Not at the top, so that an old Python gets its message.

    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def install_tools(group: str, *more: str) -> None:
    groups = read_project()["dependency-groups"]
    needed, optional = [*groups[group], *more], groups.get(f"{group}-optional", [])
    install_once(f"{group} tools", " ".join(needed + optional).encode(), needed, optional)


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
    if arguments[:1] == ["lint"] and arguments[1:]:
        print(__doc__)
        return 0 if arguments[1] in ("--help", "-h") else 2
    if arguments in (["--help"], ["-h"]):
        print(__doc__, flush=True)
    # Not left to the install's .pth file, which Python skips once macOS has marked it hidden.
    make_importable(ROOT / "src")
    if arguments[:1] == ["site"]:
        return build_site(arguments[1:])
    install_game()
    if arguments[:1] == ["test"]:
        install_tools("test")
        return run("pytest", arguments[1:] or IN_PARALLEL, ROOT)
    if arguments == ["lint"]:
        install_tools("lint")
        return lint()
    if {"--install-completion", "--show-completion"} & set(arguments):
        advice = f"A shell completes `goldmines` once {PYTHON.parent} is on its PATH."
        print(advice, file=sys.stderr)
    return run("goldmines", arguments, Path.cwd())


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
