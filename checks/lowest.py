"""Runs the tests on the lowest versions that pyproject.toml allows of the direct dependencies.

python -m checks.lowest [PYTEST ARGUMENT...]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from .scratch import CHECKOUT

# The parts of the package that use a dependency.
TESTS = ["tests/cli", "tests/arena", "tests/server", "tests/rl"]


def uv(*arguments):
    command = [sys.executable, "-m", "uv", "--quiet", *map(str, arguments)]
    done = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit("uv failed, for the reason above. If it is missing, run `pip install uv`.")
    return done.stdout


def install(folder):
    """Ours at their lowest, and the test tools at the newest versions that go with those."""
    python = folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    uv("venv", "--python", sys.executable, folder / "venv")
    options = ("--python", python, "--only-binary=:all:")
    lowest = ("--resolution=lowest-direct", "--no-deps", "--no-header", "--no-annotate")
    pins = uv("pip", "compile", "pyproject.toml", "--all-extras", *lowest, *options)
    print(pins, flush=True)
    (folder / "lowest.txt").write_text(pins, encoding="utf-8")
    ours = ("-r", "pyproject.toml", "--all-extras", "--constraint", folder / "lowest.txt")
    uv("pip", "install", *ours, "--group=test", "--group=test-optional", *options)
    return python


def main():
    with tempfile.TemporaryDirectory() as folder:
        python = install(Path(folder))
        # The checkout's own build of the engine serves, since it depends on none of them.
        environment = os.environ | {"PYTHONPATH": str(CHECKOUT / "src")}
        command = [python, "-m", "pytest", "-q", *(sys.argv[1:] or TESTS)]
        return subprocess.run(command, cwd=CHECKOUT, env=environment).returncode


if __name__ == "__main__":
    sys.exit(main())
