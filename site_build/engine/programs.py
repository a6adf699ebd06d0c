"""Runs the programs that the build needs."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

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
