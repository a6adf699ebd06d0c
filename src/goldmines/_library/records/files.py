"""Saving a game to a file, and loading one from a file of any kind that we read."""

import json
import os
from pathlib import Path

from ..errors import RecordError, brief
from ..game import Game
from ..json_input import MAX_JSON_BYTES, parse_json
from ..whole_file import write_whole
from .format import from_record, to_record

MAX_RECORD_BYTES = MAX_JSON_BYTES
MAX_PAGE_BYTES = 16 * 1024 * 1024
"""A saved web page may be larger than the log in it."""


def save(game: Game, path: str | os.PathLike[str]) -> None:
    if not isinstance(game, Game):
        raise TypeError(f"save takes a Game and then a path, not {brief(game)}")
    write_whole(
        _checked_path(path), json.dumps(to_record(game), ensure_ascii=False, indent=1) + "\n"
    )


def load(path: str | os.PathLike[str]) -> Game:
    source = _checked_path(path)
    try:
        return from_bytes(_read(source))
    except RecordError as error:
        raise RecordError(f"cannot read {source}: {error}", error.code, error.params) from None


def from_bytes(data: bytes) -> Game:
    from . import bga, jcz  # Not at the top, since most files are our own records.

    jcz.refuse_old_format(data)
    try:
        content = parse_json(data)
    except RecordError:
        if len(data) <= MAX_PAGE_BYTES and (game := bga.from_text(data)):
            return game
        raise
    if isinstance(content, dict) and "format" in content:
        return from_record(content)
    if isinstance(content, dict) and jcz.is_save(content):
        return jcz.from_save(content)
    if isinstance(content, str) and (game := bga.from_text(content.encode(errors="replace"))):
        return game
    return bga.from_log(content) if bga.is_log(content) else from_record(content)


def _checked_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"a path is text or a Path, not {brief(path)}")
    return Path(path)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_PAGE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise RecordError(getattr(error, "strerror", None) or str(error), "no_file") from None
