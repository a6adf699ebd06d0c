"""Runs the programs that the build needs."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from .cache import report
from .errors import BuildError

_LINES_SHOWN = 12


def run(
    what: str, *command: str | Path, folder: Path | None = None, variables: Mapping[str, str] = {}
) -> str:
    """Its output. `what` goes on from "Could not", as in "compile the engine"."""
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = (done.stderr.strip() or done.stdout.strip()).splitlines()[-_LINES_SHOWN:]
        reason = "\n".join(line[:300] for line in said) or f"It ended with code {done.returncode}."
        raise BuildError(f"Could not {what}:\n{reason}")
    return done.stdout


def conda(what: str, *arguments: str | Path) -> None:
    """The arguments are those of conda.py."""
    report(f"Fetching {what} from conda-forge.")
    program = Path(__file__).with_name("conda.py")
    run(f"fetch {what} from conda-forge", sys.executable, "-P", program, *arguments)
