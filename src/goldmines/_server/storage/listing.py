"""What the lobby shows of a game. It is part of the game's row, so it is never out of date."""

from typing import Any

from goldmines._tables.json_text import json_text
from goldmines._tables.model.table import Table, flat, rules_of
from goldmines._tables.views.social import seats_json

OPEN, PLAYING, DECLINED = "open", "playing", "declined"


def challenge_to(player_id: str) -> str:
    return f"for {player_id}"


def listing_columns(table: Table) -> dict[str, Any]:
    """The card spares the lobby a replay of each game."""
    if (listing := _listing(table)) is None:
        return dict.fromkeys(("listing", "listed_at", "offered_by", "card"))
    game = table.game
    card = {
        "seats": seats_json(table.seats, game),
        "rules": rules_of(game),
        "options": flat(table.options),
        "scores": game.scores,
        "tiles_left": sum(game.remaining.values()),
    }
    return {
        "listing": listing,
        "listed_at": table.advanced_at,
        "offered_by": table.seats[min(table.hosts)].player if table.open_seats else None,
        "card": json_text(card),
    }


def _listing(table: Table) -> str | None:
    for seat in table.seats:
        if seat.challenged and table.hosts:
            return DECLINED if seat.has_declined else challenge_to(seat.challenged)
    if not (table.options.listed and table.hosts) or table.is_over:
        return None
    return OPEN if table.open_seats else PLAYING
