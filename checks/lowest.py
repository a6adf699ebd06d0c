"""Runs the tests on the lowest versions that pyproject.toml allows of the direct dependencies.

python -m checks.lowest [PYTEST ARGUMENT...]
"""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from .scratch import CHECKOUT

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
# The parts of the package that use a dependency.
TESTS = ["tests/cli", "tests/arena", "tests/server", "tests/rl"]


def uv(*arguments, needed=True):
    command = [sys.executable, "-m", "uv", "--quiet", *map(str, arguments)]
    done = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True)
    if done.returncode and needed:
        sys.exit("uv failed, for the reason above. If it is missing, run `pip install uv`.")
    return done.stdout


def install(folder):
    """Ours at their lowest, and the test tools at the newest versions that go with those."""
    python = folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    uv("venv", "--python", sys.executable, folder / "venv")
    # http-ece, which pywebpush needs, is plain Python that is published only as source.
    options = ("--python", python, "--only-binary=:all:", "--no-binary=http-ece")
    lowest = ("--resolution=lowest-direct", "--no-deps", "--no-header", "--no-annotate")
    pins = uv("pip", "compile", "pyproject.toml", "--all-extras", *lowest, *options)
    print(pins, flush=True)
    (folder / "lowest.txt").write_text(pins, encoding="utf-8")
    options += ("--constraint", folder / "lowest.txt")
    uv("pip", "install", "-r", "pyproject.toml", "--all-extras", "--group=test", *options)
    for tool in PROJECT["dependency-groups"]["test-optional"]:
        # One that needs more than our lowest is left out, with uv's reason, and its tests skip.
        uv("pip", "install", tool, *options, needed=False)
    uv("pip", "install", "--python", python, "--no-deps", ".")
    return python


def main():
    with tempfile.TemporaryDirectory() as folder:
        python = install(Path(folder))
        environment = os.environ | {"CI": ""}  # In CI a test may not skip.
        command = [python, "-m", "pytest", "-q", *(sys.argv[1:] or TESTS)]
        return subprocess.run(command, cwd=CHECKOUT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
