"""Setting a table: for a new game, a rematch, the guided game or an opened record."""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from goldmines import Game, RecordError
from goldmines._library.records import from_bytes
from goldmines._library.short_deck import short_deck
from goldmines.bots import NAMES

from ..errors import refusal, unplayable
from ..json_text import Json
from .chance import settle_chance
from .clock import Clock
from .guide import guided_game
from .names import (
    COLOUR_NAMES,
    check_names_differ,
    names_of,
    renamed,
    seats_named_in,
    tag_of,
    tagged,
)
from .settings import options_in, rules_in
from .table import STAND_IN, Options, Seat, Table, rules_of
from .tokens import hash_token, new_game_id, new_seed, new_token


@dataclass(frozen=True, slots=True)
class Seated:
    """A new table with its seats' tokens, which are told once and never stored."""

    table: Table
    tokens: list[str | None]
    first: int = 0
    """Which of the seats that were asked for starts, and so has become seat 0."""


def new_table(
    seats: Sequence[Seat],
    options: Options,
    *,
    first: int | None,
    expansions: Sequence[str],
    farmers: bool = True,
    tiny_city: int = 4,
    short: bool = False,
    by_page: bool = False,
) -> Seated:
    """The seats keep their order, starting from `first`, which is drawn by lot if it is None."""
    if first is None:
        first = random.SystemRandom().randrange(len(seats))
    elif first >= len(seats):
        raise refusal("bad_request", field="first", reason="there is no such seat")
    seats = [*seats[first:], *seats[:first]]
    are_apart = any(seat.is_open for seat in seats) or sum(bool(s.player) for s in seats) > 1
    options = replace(options, by_link=are_apart)
    game = game_for(
        seats, short, expansions=expansions, farmers=farmers, tiny_city=tiny_city, seed=new_seed()
    )
    if by_page:
        check_names_differ(seats, range(len(seats)))
    return replace(seat_players(seats, options, game, by_page=by_page), first=first)


def table_for(setup: Json, *, by_page: bool = True) -> Seated:
    """From the page's set-up form or the API's body: the settings, `seats` and `first`."""
    chosen = [seat.get("colour") for seat in setup["seats"]]
    free = (colour for colour in range(len(COLOUR_NAMES)) if colour not in chosen)
    seats = [
        Seat(
            next(free) if colour is None else colour,
            seat.get("name"),
            seat.get("bot"),
            is_open=bool(seat.get("open")),
            player=seat.get("player"),
            challenged=seat.get("challenged"),
        )
        for seat, colour in zip(setup["seats"], chosen, strict=True)
    ]
    if by_page:  # People who meet on the page play now, unless they say otherwise.
        setup = setup | {"slow": bool(setup.get("slow"))}
    options, rules = options_in(setup), rules_in(setup)
    return new_table(seats, options, first=setup["first"], **rules, by_page=by_page)


def guided_table() -> Seated:
    seats = [Seat(colour=0), Seat(colour=1, bot="easy")]
    options = Options(show_projected=False, guided=True, hints=False)
    return seat_players(seats, options, guided_game(names_of(seats)))


def read_record(data: bytes) -> Game:
    try:
        return from_bytes(data)
    except RecordError as error:
        raise unplayable(error) from error


def ended_there(game: Game) -> Game:
    """An unfinished record as a finished game, to be reviewed. Whoever conceded it has lost."""
    ended, conceder = game.copy(), tag_of(game, "conceded")
    has_conceded = conceder in (names := game.names or ())
    if has_conceded and not ended.is_over and names.index(conceder) not in game.forfeits:
        ended.forfeit(names.index(conceder))
    if not ended.is_over:
        ended.end_now(score=not has_conceded)
    return ended


def opened_table(game: Game, players: Sequence[str], token: str | None = None) -> Seated:
    """Carries on a recorded game, with a bot's name or "person" for each of its seats.

    A bot stands in for a person who has forfeited. `token` is the opener's, to delete it with.
    """
    bots = [None if player == "person" else player for player in players]
    if len(bots) != game.players or any(bot not in (None, *NAMES) for bot in bots):
        raise refusal("bad_request", field="seats", reason="name a bot or 'person' for each seat")
    recorded = seats_named_in(game)
    seats = [
        replace(seat, bot=bot, stand_in=STAND_IN if number in game.forfeits and not bot else None)
        for number, (seat, bot) in enumerate(zip(recorded, bots, strict=True))
    ]
    if names_of(seats) != names_of(recorded):
        game = renamed(game, seats)
    seated = seat_players(seats, Options(), game)
    return replace(seated, table=replace(seated.table, opener_hash=token and hash_token(token)))


def rematch_table(table: Table) -> Table:
    """The same seats, with the same tokens, and the next of them starts.

    One player's offer sets it, so it is neither rated nor listed: the others have not agreed.
    """
    seats = [replace(s, stand_in=None) for s in (*table.seats[1:], table.seats[0])]
    game = game_for(seats, **rules_of(table.game), seed=new_seed())
    options = replace(table.options, guided=False, rated=False, listed=False, event=None)
    return _first_version(table.rematch or new_game_id(), seats, options, game)


def game_for(seats: Sequence[Seat], short: bool = False, **setup: Any) -> Game:
    """`setup` has the other arguments of `Game`, which checks them."""
    if len({seat.colour for seat in seats}) < len(seats):
        raise refusal("bad_request", field="seats", reason="two seats have the same colour")
    try:
        game = Game(len(seats), names=names_of(seats), **setup)
    except ValueError as error:
        raise refusal("bad_request", field="set-up", reason=str(error)) from error
    if not short:
        return game
    return game_for(seats, **setup, deck=short_deck(game.expansions, setup["seed"]))


def seat_players(
    seats: Sequence[Seat], options: Options, game: Game, *, by_page: bool = True
) -> Seated:
    tokens = [None if seat.bot or seat.is_open or seat.player else new_token() for seat in seats]
    locked = tuple(
        replace(seat, token_hash=token and hash_token(token), by_page=by_page)
        if token or seat.player
        else seat
        for seat, token in zip(seats, tokens, strict=True)
    )
    return Seated(_first_version(new_game_id(), locked, options, game), tokens)


def _first_version(game_id: str, seats: Sequence[Seat], options: Options, game: Game) -> Table:
    seconds = options.starting_seconds
    clock = Clock((seconds,) * len(seats)) if seconds else None
    tags = {"date": tag_of(game, "date") or date.today().isoformat()}
    if seconds:
        tags["clock"] = _time_control(options)
    game = tagged(game, seats, **tags)
    settle_chance(game)
    return Table(game_id, 0, tuple(seats), options, game, advanced_at=time.time(), clock=clock)


def _time_control(options: Options) -> str:
    """As chess writes it: `900`, `900+10`, or `1/86400` for one move a day."""
    if options.days_per_move:
        return f"1/{options.starting_seconds}"
    return f"{options.clock_seconds}+{options.increment_seconds}".removesuffix("+0")
