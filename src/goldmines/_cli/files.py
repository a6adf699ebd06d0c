"""Reads and writes the files that a command names, or fails with the cause."""

from pathlib import Path

from .._library.errors import RecordError
from .._library.game import Game
from .._library.records import load
from .._library.whole_file import write_whole
from .endings import fail


def load_or_fail(path: Path) -> Game:
    try:
        return load(path)
    except RecordError as error:
        fail(error)


def write_or_fail(path: Path, content: str) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        fail(f"cannot write {path}: {error.strerror}")
