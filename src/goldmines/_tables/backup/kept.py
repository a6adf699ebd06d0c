"""A scorekeeper's game from a backup. The page stores it, once it is known to replay."""

from typing import Any

from goldmines import Game, RecordError
from goldmines._library.json_input import parse_json
from goldmines._library.records.faults import damaged
from goldmines._library.records.fields import field, typed

from ..errors import Refusal, unplayable
from ..json_text import Json
from ..scorekeeping.kept import KeptGame
from .values import named_seats, one_of

_LEAPS_KEPT = 10


def checked_keeping(data: bytes) -> Json:
    """Its `game`, `facing` and `leaps`, with nothing in them that the scorekeeper would refuse."""
    try:
        keeping = typed(parse_json(data), dict, "a game")
        kept, game = _replayed(keeping.get("game"))
        facing = one_of(keeping.get("facing", 0), "facing", (0, 90, 180, 270))
    except RecordError as error:
        raise unplayable(error) from error
    return {
        "game": kept,
        "facing": facing,
        "leaps": _leaps(keeping),
        "scores": game.scores,
        "tiles_left": 0 if game.is_over else max(sum(game.remaining.values()), 1),
    }


def _leaps(keeping: Json) -> list[Json]:
    """They only serve undo, so the game does without them if one is damaged."""
    try:
        return [
            {end: _replayed(typed(leap, dict, "a leap").get(end))[0] for end in ("from", "to")}
            for leap in field(keeping, "leaps", list)[-_LEAPS_KEPT:]
        ]
    except (RecordError, Refusal):
        return []


def _replayed(content: Any) -> tuple[Json, Game]:
    given = typed(content, dict, "'game'")
    setup, ended = field(given, "setup", dict), field(given, "ended", bool, False)
    seats = named_seats(field(setup, "seats", list))
    rules = {
        "expansions": [
            typed(name, str, "an expansion") for name in field(setup, "expansions", list)
        ],
        "farmers": field(setup, "farmers", bool),
        "tiny_city": field(setup, "tiny_city", int),
    }
    moves = [typed(move, str, "a move") for move in field(given, "moves", list)]
    try:
        game = KeptGame(seats, rules, moves, ended).replayed()
    except Refusal as error:
        raise damaged(str(error)) if error.code == "bad_request" else error from None
    players = [{"name": seat.name, "colour": seat.colour} for seat in seats]
    return {"setup": {"seats": players, **rules}, "moves": game._move_texts, "ended": ended}, game
