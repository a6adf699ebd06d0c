"""Taking a seat, leaving it, and the bots that stand in."""

from dataclasses import replace

from ..errors import refusal
from ..model.clock import DAY_SECONDS
from ..model.names import check_names_differ, renamed
from ..model.seating import game_for
from ..model.table import STAND_IN, Seat, Table, rules_of
from ..model.tokens import hash_token, new_seed

LIVE_PATIENCE_SECONDS = 60
SLOW_PATIENCE_SECONDS = 3 * DAY_SECONDS


def sit_down(
    table: Table, token: str, name: str | None, colour: int | None, *, by_page: bool = False
) -> Table:
    """Takes the first open seat. The same token again changes nothing, so a retry is safe."""
    if table.seats_of(token):
        return table
    return _joined(table, Seat(0, name, token_hash=hash_token(token), by_page=by_page), colour)


def seat_player(
    table: Table,
    player: str,
    name: str,
    colour: int | None = None,
    *,
    by_page: bool = False,
    rated: bool = False,
) -> Table:
    """The same for the player with that id. `rated` says that they agree to a rated game."""
    if any(seat.player == player for seat in table.seats):
        return table
    if table.open_seats and table.options.rated and not rated:
        raise refusal("rating_not_agreed")
    return _joined(table, Seat(0, name, player=player, by_page=by_page), colour)


def _joined(table: Table, newcomer: Seat, colour: int | None) -> Table:
    number = _first_open(table)
    seats = list(table.seats)
    if seats[number].challenged not in (None, newcomer.player) or seats[number].has_declined:
        raise refusal("seat_kept")
    if table.options.rated and not newcomer.player:
        raise refusal("player_missing")
    spare = seats[number].colour
    colour = spare if colour is None else colour
    for other, seat in enumerate(seats):
        if seat.colour == colour:
            if not seat.is_open:
                raise refusal("colour_taken")
            seats[other] = replace(seat, colour=spare)
    seats[number] = replace(newcomer, colour=colour, is_guest=True)
    if newcomer.by_page and not newcomer.player:  # A player cannot choose another name here.
        check_names_differ(seats, [number])
    return _reseated(table, seats)


def decline(table: Table, player: str) -> Table:
    """The seat stays kept, so that the challenger sees the answer and nobody else sits down."""
    for number, seat in enumerate(table.seats):
        if seat.challenged == player:
            return table if seat.has_declined else table.with_seat(number, has_declined=True)
    raise refusal("no_challenge")


def seat_bot(table: Table, asking: set[int], bot: str) -> Table:
    """A host gives the first open seat to a bot."""
    _check_hosts(table, asking)
    if table.options.rated:
        raise refusal("rated_has_no_bots")
    number = _first_open(table)
    seats = list(table.seats)
    seats[number] = Seat(seats[number].colour, bot=bot)
    return _reseated(table, seats)


def stand_up(table: Table, leaving: set[int]) -> Table:
    """Before the start, a seat that is left is open again."""
    if not table.open_seats:
        raise refusal("already_started")
    return _vacated(table, leaving)


def removable_seats(table: Table) -> list[int]:
    """Those of guests and bots, until a host has played a turn.

    Filling the last seat starts the game, so that is the hosts' only chance to object to it. In a
    rated game they have none, or they could deal anew whenever they disliked a tile.
    """
    game, hosts = table.game, table.hosts
    if not table.options.by_link or game.turn > min(hosts, default=-1) + 1:
        return []
    if game.is_over or game.forfeits or (table.options.rated and not table.open_seats):
        return []
    return [n for n, seat in enumerate(table.seats) if not (seat.is_open or n in hosts)]


def remove(table: Table, seat: int, asking: set[int]) -> Table:
    """A host opens a guest's or a bot's seat again. A game that had begun is dealt anew."""
    _check_hosts(table, asking)
    if seat in table.open_seats:
        return table
    if seat not in removable_seats(table):
        raise refusal("seat_stays")
    if not table.open_seats:
        game = game_for(table.seats, **rules_of(table.game), seed=new_seed())
        game.tags = table.game.tags
        seats = tuple(replace(other, stand_in=None) for other in table.seats)
        table = replace(table, game=game, seats=seats, undos=table.undos + 1)
    return _vacated(table, {seat})


def resign(table: Table, seat: int) -> Table:
    if seat in table.game.forfeits:
        return table
    table.check_in_play()
    return _forfeited(table, seat, "resigned")


def call_time(table: Table, now: float) -> Table:
    clock = table.clock
    if clock is None or clock.running is None or not clock.has_run_out(now):
        return table
    if table.options.out_of_time == "loses":
        return _forfeited(table, clock.running, "time")
    return _played_by(table, clock.running, STAND_IN)


def takes_stand_ins(table: Table) -> bool:
    """Where time decides a game, or its result counts, nobody may have a bot play for them."""
    options = table.options
    is_timed = table.clock and options.out_of_time == "loses"
    return options.by_link and not (is_timed or options.rated or options.event)


def overdue_at(table: Table) -> float | None:
    """From when the others need wait no longer for the person to move.

    If that person is not connected, the others may then call a bot, or where there are none and
    no clock runs yet, call the game off. In an event that is left to the organiser.
    """
    if not table.options.by_link or table.options.event or table.waits_for is None:
        return None
    if not (takes_stand_ins(table) or table.is_in_first_round):
        return None
    patience = SLOW_PATIENCE_SECONDS if table.options.slow else LIVE_PATIENCE_SECONDS
    return table.advanced_at + max(patience, (table.options.days_per_move or 0) * DAY_SECONDS)


def check_may_delete(table: Table, tokens: str | None, present: set[int], now: float) -> None:
    """It takes every person's seat or the opener's token, unless the game never got going."""
    if tokens and hash_token(tokens) == table.opener_hash:
        return
    asking = table.held_by(tokens)
    never_began = _has_left(table, present | asking, now) and not takes_stand_ins(table)
    if table.options.rated and table.is_in_play and not never_began:
        raise refusal("rated_in_play")
    if not (asking >= table.people or never_began):
        raise refusal("not_yours_alone")


def hand_to_bot(table: Table, seat: int, asking: set[int], present: set[int], now: float) -> Table:
    table.check_in_play()
    has_left = seat == table.game.to_move and _has_left(table, present, now)
    is_rival = bool(asking - table.game.forfeits.keys())
    if not (takes_stand_ins(table) and (seat in asking or (has_left and is_rival))):
        raise refusal("no_stand_in")
    return table if table.seats[seat].stand_in else _played_by(table, seat, STAND_IN)


def take_back(table: Table, seat: int, asking: set[int]) -> Table:
    table.check_in_play()
    if seat not in asking:
        raise refusal("token_unknown")
    if seat in table.game.forfeits or (table.clock and not table.clock.seconds[seat]):
        raise refusal("bot_has_seat")
    return _played_by(table, seat, None) if table.seats[seat].stand_in else table


def _has_left(table: Table, present: set[int], now: float) -> bool:
    """Whether the person to move is both away and overdue."""
    overdue = overdue_at(table)
    return overdue is not None and now >= overdue and table.game.to_move not in present


def _check_hosts(table: Table, asking: set[int]) -> None:
    if not asking & table.hosts:
        raise refusal("not_the_host")


def _first_open(table: Table) -> int:
    if not table.open_seats:
        raise refusal("no_open_seat")
    return table.open_seats[0]


def _vacated(table: Table, leaving: set[int]) -> Table:
    """Their chat goes with them, or it would show under the name of whoever sits there next."""
    seats = [Seat(s.colour, is_open=True) if n in leaving else s for n, s in enumerate(table.seats)]
    chat = tuple(line for line in table.chat if line[1] not in leaving)
    return _reseated(replace(table, chat=chat), seats)


def _reseated(table: Table, seats: list[Seat]) -> Table:
    """A table that has no host makes one of its first guest."""
    table = table.advanced(seats=tuple(seats), game=renamed(table.game, seats))
    if table.people and not table.hosts:
        return table.with_seat(min(table.people), is_guest=False)
    return table


def _forfeited(table: Table, seat: int, reason: str) -> Table:
    """A bot plays the seat on, as long as a person is left to play against."""
    game = table.game.copy()
    game.forfeit(seat, reason)
    if not game.is_over and table.people <= game.forfeits.keys():
        game.end_now(score=False)
    return _played_by(replace(table, game=game), seat, STAND_IN)


def _played_by(table: Table, seat: int, stand_in: str | None) -> Table:
    """The version stays if it can, so that another's move is not refused as stale."""
    changed = table.with_seat(seat, stand_in=stand_in)
    return changed.advanced() if seat == table.game.to_move or changed.is_over else changed
