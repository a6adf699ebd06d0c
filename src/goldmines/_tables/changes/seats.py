"""Taking a seat, leaving it, and the bots that stand in."""

from dataclasses import replace
from typing import Any

from ..errors import refusal
from ..model.names import renamed
from ..model.table import Seat, Table
from ..model.tokens import hash_token

STAND_IN = "medium"
LIVE_PATIENCE_SECONDS = 60
SLOW_PATIENCE_SECONDS = 3 * 24 * 60 * 60


def sit_down(
    table: Table, token: str, name: str | None, colour: int | None, *, by_page: bool = False
) -> Table:
    """Takes the first open seat. The same token again changes nothing, so a retry is safe."""
    if table.seats_of([token]):
        return table
    number = _first_open(table)
    seats = list(table.seats)
    spare = seats[number].colour
    colour = spare if colour is None else colour
    for other, seat in enumerate(seats):
        if seat.colour == colour:
            if not seat.is_open:
                raise refusal("colour_taken")
            seats[other] = replace(seat, colour=spare)
    seats[number] = Seat(colour, name, token_hash=hash_token(token), by_page=by_page)
    return _reseated(table, seats)


def seat_bot(table: Table, bot: str) -> Table:
    """Gives the first open seat to a bot."""
    number = _first_open(table)
    seats = list(table.seats)
    seats[number] = Seat(seats[number].colour, bot=bot)
    return _reseated(table, seats)


def stand_up(table: Table, leaving: set[int]) -> Table:
    """Before the start, a seat that is left is open again."""
    if not table.open_seats:
        raise refusal("already_started")
    seats = [Seat(s.colour, is_open=True) if n in leaving else s for n, s in enumerate(table.seats)]
    return _reseated(table, seats)


def resign(table: Table, seat: int) -> Table:
    """If the others play on, a bot plays the seat, which cannot win any more."""
    if table.seats[seat].forfeit:
        return table
    table.check_in_play()
    return _with_seat(table, seat, forfeit="resigned", stand_in=STAND_IN)


def call_time(table: Table, now: float) -> Table:
    clock = table.clock
    if clock is None or clock.running is None or not clock.has_run_out(now):
        return table
    forfeit = "time" if table.options.out_of_time == "loses" else None
    return _with_seat(table, clock.running, forfeit=forfeit, stand_in=STAND_IN)


def takes_stand_ins(table: Table) -> bool:
    """Where time decides a game, nobody may have a bot play for them."""
    options = table.options
    return options.by_link and not (options.clock_seconds and options.out_of_time == "loses")


def overdue_at(table: Table) -> float | None:
    """From when the others need wait no longer for the person to move.

    They may then call a bot, or where there are none and no clock runs yet, call the game off.
    """
    if not table.options.by_link or table.waits_for is None:
        return None
    if not (takes_stand_ins(table) or table.is_in_first_round):
        return None
    patience = SLOW_PATIENCE_SECONDS if table.options.slow else LIVE_PATIENCE_SECONDS
    return table.advanced_at + patience


def check_may_delete(table: Table, asking: set[int], now: float) -> None:
    never_began = _is_overdue(table, now) and not takes_stand_ins(table)
    if not (asking >= table.people or (never_began and table.game.to_move not in asking)):
        raise refusal("not_yours_alone")


def hand_to_bot(table: Table, seat: int, asking: set[int], present: set[int], now: float) -> Table:
    table.check_in_play()
    has_left = seat == table.game.to_move and seat not in present and _is_overdue(table, now)
    is_rival = any(not table.seats[number].forfeit for number in asking)
    if not (takes_stand_ins(table) and (seat in asking or (has_left and is_rival))):
        raise refusal("no_stand_in")
    return table if table.seats[seat].stand_in else _with_seat(table, seat, stand_in=STAND_IN)


def take_back(table: Table, seat: int, asking: set[int]) -> Table:
    table.check_in_play()
    if seat not in asking:
        raise refusal("token_unknown")
    if table.seats[seat].forfeit or (table.clock and not table.clock.seconds[seat]):
        raise refusal("bot_has_seat")
    return _with_seat(table, seat, stand_in=None) if table.seats[seat].stand_in else table


def _is_overdue(table: Table, now: float) -> bool:
    overdue = overdue_at(table)
    return overdue is not None and now >= overdue


def _first_open(table: Table) -> int:
    if not table.open_seats:
        raise refusal("no_open_seat")
    return table.open_seats[0]


def _reseated(table: Table, seats: list[Seat]) -> Table:
    return table.advanced(seats=tuple(seats), game=renamed(table.game, seats))


def _with_seat(table: Table, number: int, **changes: Any) -> Table:
    """The version stays if it can, so that another's move is not refused as stale."""
    changed = table.with_seat(number, **changes)
    return changed.advanced() if number == table.game.to_move or changed.is_over else changed
