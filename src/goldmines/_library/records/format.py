"""Our record of a game: its set-up, its deck and its moves. See docs/records.md."""

from dataclasses import fields
from operator import attrgetter
from typing import Any

from ..._engine import reading
from ..._engine.shapes import TILE_IDS
from ..errors import IllegalMove, RecordError, brief
from ..game import Game
from ..setup import MAX_DECK, Setup
from .faults import bad_move, damaged
from .fields import field, typed

FORMAT = "goldmines"
VERSION = 1
RULES_REVISION = 1

_SETUP_KEYS = [setting.name for setting in fields(Setup)]
_setup_values = attrgetter(*_SETUP_KEYS)


def to_record(game: Game, *, hide_undrawn: bool = False) -> dict[str, Any]:
    """With `hide_undrawn`, the record holds only what the players can see."""
    deck = [TILE_IDS[kind] for kind in game._deck]
    record: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "rules": RULES_REVISION,
        "setup": {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in zip(_SETUP_KEYS, _setup_values(game._setup), strict=True)
        },
        "deck": deck,
    }
    if hide_undrawn and not game.manual_draw and game.remaining:
        record["deck"] = deck[: reading.drawn_count(game._state)]
        record["undrawn"] = game.remaining
    return record | {"moves": [move._text for move in game.moves]}


def from_record(record: object) -> Game:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError("it is neither a goldmines record nor a JCloisterZone save", "foreign")
    _check_known(record, "version", VERSION, "format version")
    _check_known(record, "rules", RULES_REVISION, "rules revision")
    game = _set_up(record)
    for number, move in enumerate(field(record, "moves", list), start=1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise bad_move(number, error) from None
    if "undrawn" not in record or game.manual_draw:
        return game
    if reading.drawn_count(game._state) != len(record["deck"]):
        raise damaged("beside 'undrawn', 'deck' must list exactly the tiles that were drawn")
    return game.reshuffled()


def _check_known(record: dict[str, Any], key: str, newest: int, what: str) -> None:
    number = field(record, key, int)
    if number > newest:
        message = f"its {what} is {brief(number)}, and this goldmines reads up to {newest}: upgrade"
        raise RecordError(message, "too_new")
    if number < 1:
        raise damaged(f"there is no {what} {brief(number)}")


def _set_up(record: dict[str, Any]) -> Game:
    setup = field(record, "setup", dict)
    for key in setup:
        if key not in _SETUP_KEYS:
            raise damaged(f"its set-up has an unknown setting, {brief(key)}")
    for key in _SETUP_KEYS:
        if key not in setup:
            raise damaged(f"its set-up lacks {key!r}")
    deck = field(record, "deck", list) + _undrawn(record)
    try:
        return Game(deck=deck, **setup)
    except (TypeError, ValueError) as error:
        raise damaged(str(error)) from None


def _undrawn(record: dict[str, Any]) -> list[str]:
    tiles: list[str] = []
    for tile_id, count in field(record, "undrawn", dict, {}).items():
        if not 0 <= typed(count, int, f"the count of {brief(tile_id)}") <= MAX_DECK - len(tiles):
            raise damaged(f"'undrawn' must count from 0 to {MAX_DECK} tiles in all")
        tiles += [tile_id] * count
    return tiles
