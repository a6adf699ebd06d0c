"""What a view says of the people at a table, as against the game itself."""

from collections.abc import Sequence

from goldmines import Game

from ..changes.seats import overdue_at, removable_seats, takes_stand_ins
from ..errors import refusal
from ..json_text import Json
from ..model.history import undo_seat
from ..model.names import distinct_names
from ..model.next_tiles import next_tile_of
from ..model.table import Seat, Table, flat


def seats_json(seats: Sequence[Seat], game: Game) -> list[Json]:
    forfeits, names = game.forfeits, distinct_names(seats)
    return [
        {
            "name": names[number],
            "bot": seat.bot,
            "colour": seat.colour,
            "open": seat.is_open,
            "guest": seat.is_guest,
            "player": seat.player,
            "challenged": seat.challenged,
            "has_declined": seat.has_declined,
            "stand_in": seat.stand_in,
            "forfeit": forfeits.get(number),
        }
        for number, seat in enumerate(seats)
    ]


def place_of(table: Table, token: str | None) -> Json:
    return {"seat": table.seat_of(token), "seats": len(table.seats)}


def own_next_tile(table: Table, token: str | None) -> Json:
    """For the seat's holder alone, so it is no part of any view."""
    seat = table.seat_of(token)
    if not table.options.next_tile:
        raise refusal("next_tile_off")
    is_playing = table.is_in_play and seat not in table.game.forfeits
    return {
        "version": table.version,
        "tile": next_tile_of(table.game, seat) if is_playing else None,
    }


def social_summary(table: Table) -> Json:
    """All that may wait for a player, which a list of games must know too."""
    return {
        "seats": seats_json(table.seats, table.game),
        "by_link": table.options.by_link,
        "waits_for": table.waits_for,
        "undo_request": table.undo_request and flat(table.undo_request),
        "last_said": table.chat[-1][:2] if table.chat else None,
        "rematch": table.rematch,
    }


def social_details(table: Table) -> Json:
    return {
        "revision": table.revision,
        "options": {**flat(table.options), "hints": table.hints_allowed},
        "undo_seat": undo_seat(table),
        "takes_stand_ins": takes_stand_ins(table),
        "overdue_at": overdue_at(table),
        "removable": removable_seats(table),
        "chat": table.chat,
    }
