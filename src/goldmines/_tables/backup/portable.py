"""A table in the form that any host can take, and back. It holds no secret of the table's."""

import time
from dataclasses import replace
from typing import Any

from goldmines import Game, IllegalMove
from goldmines._library.records import from_record
from goldmines._library.records.faults import damaged
from goldmines._library.records.fields import field, typed
from goldmines.bots import NAMES

from ..coaching.review import Review
from ..json_text import Json
from ..model.chance import settle_chance
from ..model.clock import LONGEST_INCREMENT_SECONDS, LONGEST_SECONDS, MOST_DAYS, Clock
from ..model.guide import guided_game
from ..model.names import names_of, renamed
from ..model.table import STAND_IN, Options, Seat, Table, flat
from ..views.records import record_of
from .values import integer, items, named_seats, number, one_of

_SWITCHES = ("show_projected", "show_remaining", "guided", "undo", "next_tile")
_OPTIONS = (
    *_SWITCHES,
    "hints",
    "clock_seconds",
    "increment_seconds",
    "days_per_move",
    "out_of_time",
)


def portable(table: Table, review: Review, tokens: str | None) -> Json | None:
    """Whoever knows the game's id may see all of this. None while others still play in it."""
    held = table.seats_of(tokens or "")
    if table.open_seats or not (table.is_over or held >= table.people):
        return None
    options = flat(table.options)
    return {
        "seats": [
            {"colour": seat.colour, "name": seat.name, "bot": seat.bot, "stand_in": seat.stand_in}
            for seat in table.seats
        ],
        "options": {name: options[name] for name in _OPTIONS},
        "clock": table.clock and table.clock.passed_to(None, time.time()).seconds,
        "record": record_of(table),
        "review": review.turns,
    }


def table_from(game_id: str, content: Json) -> Table:
    """Nobody holds its seats yet, and its clock stands still. Raises `RecordError`."""
    game = from_record(field(content, "record", dict))
    seats = _seats(items(content.get("seats"), "seats", game.players), game)
    options = _options(field(content, "options", dict))
    if options.guided and not game.is_over:
        game = _on_the_lessons_deck(game)
    if game.names and list(game.names) != names_of(seats):
        game = renamed(game, seats)
    settle_chance(game)
    clock = _clock(content.get("clock"), options, game)
    return Table(game_id, 0, seats, options, game, advanced_at=time.time(), clock=clock)


def _seats(content: list[Any], game: Game) -> tuple[Seat, ...]:
    seats = []
    for player, (seat, given) in enumerate(zip(named_seats(content), content, strict=True)):
        bot, stand_in = (one_of(given.get(key), key, (None, *NAMES)) for key in ("bot", "stand_in"))
        if player in game.forfeits and not (bot or stand_in or game.is_over):
            stand_in = STAND_IN
        seats.append(replace(seat, bot=bot, stand_in=stand_in))
    return tuple(seats)


def _options(content: Json) -> Options:
    given, seconds = flat(Options()) | content, content.get("clock_seconds")
    checked: Json = {name: typed(given[name], bool, repr(name)) for name in _SWITCHES}
    checked["hints"] = one_of(given["hints"], "hints", (None, True, False))
    checked["out_of_time"] = one_of(given["out_of_time"], "out_of_time", ("loses", "bot"))
    if seconds is not None:
        checked["clock_seconds"] = integer(seconds, "clock_seconds", 1, LONGEST_SECONDS)
        checked["increment_seconds"] = integer(
            given["increment_seconds"], "increment_seconds", 0, LONGEST_INCREMENT_SECONDS
        )
    elif given["days_per_move"] is not None:
        checked["days_per_move"] = integer(given["days_per_move"], "days_per_move", 1, MOST_DAYS)
    return Options(**checked)


def _clock(left: Any, options: Options, game: Game) -> Clock | None:
    if options.starting_seconds is None:
        return None
    most = options.starting_seconds + options.increment_seconds * len(game._deck)
    return Clock(
        tuple(number(each, "clock", 0, most) for each in items(left, "clock", game.players))
    )


def _on_the_lessons_deck(game: Game) -> Game:
    """The record hides the order of the tiles to come, and the lesson needs its own."""
    if game.players != 2 or not game.names:
        raise damaged("the guided game has two players, with names")
    lesson = guided_game(list(game.names))
    lesson.tags = game.tags
    try:
        for move in game.moves:
            lesson.play(move)
    except IllegalMove as error:
        raise damaged(f"it is not the guided game: {error}") from None
    return lesson
