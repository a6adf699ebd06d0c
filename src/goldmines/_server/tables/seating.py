"""Setting a table: for a new game, a rematch, the guided game or an opened record."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from goldmines import Game
from goldmines._library.records import from_record, to_record
from goldmines.bots import NAMES, create

from ..errors import refusal
from .clock import Clock
from .guide import guided_game
from .table import Options, Seat, Table, hash_token, new_game_id, new_seed, new_token

COLOUR_NAMES = ("Red", "Blue", "Yellow", "Green", "Black", "Pink")


@dataclass(frozen=True, slots=True)
class Seated:
    """A new table with its seats' tokens, which are told once and never stored."""

    table: Table
    tokens: list[str | None]


def new_table(
    seats: Sequence[Seat],
    options: Options,
    *,
    first: int | None,
    expansions: Sequence[str],
    farmers: bool = True,
    tiny_city: int = 4,
) -> Seated:
    """The seats keep their order, starting from `first`, which is drawn by lot if it is None."""
    if len({seat.colour for seat in seats}) < len(seats):
        raise refusal("bad_request", field="seats", reason="two seats have the same colour")
    if first is None:
        first = random.SystemRandom().randrange(len(seats))
    elif first >= len(seats):
        raise refusal("bad_request", field="first", reason="there is no such seat")
    seats = [*seats[first:], *seats[:first]]
    options = replace(options, by_link=any(seat.is_open for seat in seats))
    return seat_players(seats, options, _deal(seats, expansions, farmers, tiny_city))


def guided_table() -> Seated:
    seats = [Seat(colour=0), Seat(colour=1, bot="easy")]
    options = Options(show_projected=False, guided=True, hints=False)
    return seat_players(seats, options, guided_game(_names(seats)))


def opened_table(game: Game, bots: Sequence[str | None]) -> Seated:
    """Carries on a recorded game, with a bot or None for each of its seats."""
    if len(bots) != game.players or any(bot not in (None, *NAMES) for bot in bots):
        raise refusal("bad_request", field="seats", reason="name a bot or 'person' for each seat")
    seats = [replace(seat, bot=bot) for seat, bot in zip(seats_of(game), bots, strict=True)]
    return seat_players(seats, Options(), game)


def seats_of(game: Game) -> list[Seat]:
    """The seats that a record's names suggest: it undoes what `_names` does."""
    bots = {_bot_name(bot): bot for bot in NAMES}
    names = game.names or (None,) * game.players
    free = [colour for colour, name in enumerate(COLOUR_NAMES) if name not in names]
    seats: list[Seat] = []
    for number, name in enumerate(names):
        if name in COLOUR_NAMES and name not in names[:number]:
            seats.append(Seat(COLOUR_NAMES.index(name)))
        elif name in bots:
            seats.append(Seat(free.pop(0), bot=bots[name]))
        else:
            seats.append(Seat(free.pop(0), name=name))
    return seats


def rematch_table(table: Table) -> Table:
    """The same seats, with the same tokens, and the next of them starts."""
    seats = [replace(s, stand_in=None, forfeit=None) for s in (*table.seats[1:], table.seats[0])]
    old = table.game
    game = _deal(seats, old.expansions, old.farmers, old.tiny_city)
    return _set(
        table.rematch or new_game_id(),
        seats,
        replace(table.options, guided=False, unused_tiles=""),
        game,
    )


def renamed(game: Game, seats: Sequence[Seat]) -> Game:
    record = to_record(game)
    return from_record({**record, "setup": {**record["setup"], "names": _names(seats)}})


def _deal(seats: Sequence[Seat], expansions: Sequence[str], farmers: bool, tiny_city: int) -> Game:
    try:
        return Game(
            len(seats),
            expansions=expansions,
            seed=new_seed(),
            farmers=farmers,
            tiny_city=tiny_city,
            names=_names(seats),
        )
    except ValueError as error:
        raise refusal("bad_request", field="set-up", reason=str(error)) from error


def seat_players(seats: Sequence[Seat], options: Options, game: Game) -> Seated:
    tokens = [None if seat.bot or seat.is_open else new_token() for seat in seats]
    locked = tuple(
        replace(seat, token_hash=hash_token(token)) if token else seat
        for seat, token in zip(seats, tokens, strict=True)
    )
    return Seated(_set(new_game_id(), locked, options, game), tokens)


def _set(game_id: str, seats: Sequence[Seat], options: Options, game: Game) -> Table:
    clock = Clock((options.clock_seconds,) * len(seats)) if options.clock_seconds else None
    draw_if_asked(game)
    return Table(game_id, 0, tuple(seats), options, game, advanced_at=time.time(), clock=clock)


def draw_if_asked(game: Game) -> None:
    """An opened record may have been played with manual draw. From here on the server draws."""
    while game.phase == "draw":
        game.play(create("random").choose(game))  # A bot draws as chance would.


def _names(seats: Sequence[Seat]) -> list[str]:
    """A record needs a name for every seat."""
    return [
        seat.name or (_bot_name(seat.bot) if seat.bot else COLOUR_NAMES[seat.colour])
        for seat in seats
    ]


def _bot_name(bot: str) -> str:
    return f"Bot ({bot})"
