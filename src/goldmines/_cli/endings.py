"""The two ways in which a command ends early: it fails, or it is interrupted."""

import signal
from typing import NoReturn

import typer

from .output import warn

INTERRUPTED = 128 + signal.SIGINT
"""The exit status after Ctrl-C."""


def fail(message: object) -> NoReturn:
    warn(f"goldmines: {message}")
    raise typer.Exit(1)


def treat_sigterm_as_ctrl_c() -> None:
    """So that the command still ends its workers, and reports what it has."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
