"""Recognises a save, and hands its messages to the replay."""

import re
from typing import Any

from ...errors import IllegalMove, RecordError
from ...game import Game
from ..faults import bad_move
from ..fields import field, typed
from .pack import Pack
from .refusals import OLDEST_VERSION, damaged, too_old, wrong_value
from .replay import Replay
from .setup import read_setup

_VERSION = re.compile(r"([0-9]{1,9})\.([0-9]{1,9})(?:\.([0-9]{1,9}))?")


def is_save(content: dict[str, Any]) -> bool:
    is_set_up = "appVersion" in content and "setup" in content  # Other programs have either key.
    return is_set_up or any(key in content for key in ("initialRandom", "initialSeed", "replay"))


def refuse_old_format(data: bytes) -> None:
    """Name a save from before JSON for what it is."""
    if data.startswith(b"\x1f\x8b"):
        raise too_old("gzip")
    if re.match(rb"(?:\xef\xbb\xbf)?\s*(?=<).{0,1000}?<game[\s/>]", data[:2000], re.DOTALL):
        raise too_old("old_xml")


def from_save(save: dict[str, Any]) -> Game:
    has_old_format = "initialSeed" in save and "initialRandom" not in save
    if "replay" not in save and not has_old_format:
        raise RecordError("it is a JCloisterZone set-up, with no game to replay", "setup_only")
    version = _version(save)
    if has_old_format:
        raise too_old("old_format")
    if version is None:
        raise wrong_value("appVersion", "a version number", field(save, "appVersion", str))
    saved = read_setup(save)
    messages = _standing(field(save, "replay", list))
    replay = Replay(saved, Pack(saved.pack, save, version))
    for number, message in messages:
        try:
            replay.apply(field(message, "type", str), field(message, "payload", dict, {}))
        except (IllegalMove, RecordError) as error:
            raise bad_move(number, error) from None
    return replay.finish()


def _version(save: dict[str, Any]) -> tuple[int, ...] | None:
    """None if the save names no version. One that is too old is refused."""
    text = save.get("appVersion")
    if not isinstance(text, str) or not (found := _VERSION.match(text)):
        return None
    version = tuple(int(part) for part in found.groups("0"))
    if version < OLDEST_VERSION:
        raise too_old("old_version", version=found[0])
    return version


def _standing(replay: list[Any]) -> list[tuple[int, dict[str, Any]]]:
    """The messages that no UNDO cancels, each with its number in the save."""
    standing: list[tuple[int, dict[str, Any]]] = []
    for number, message in enumerate(replay, start=1):
        try:
            if typed(message, dict, "a message").get("type") != "UNDO":
                standing.append((number, message))
            elif standing:
                standing.pop()
            else:
                raise damaged("early_undo")
        except RecordError as error:
            raise bad_move(number, error) from None
    return standing
