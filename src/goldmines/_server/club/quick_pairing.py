"""Pairs those who seek a rated game now. Each function is one transaction of the caller's.

A seeker asks again every few seconds, and drops out by falling silent.
"""

import time
from typing import Any

import sqlalchemy as sa

from goldmines._tables.json_text import Json
from goldmines._tables.model.seating import new_table
from goldmines._tables.model.table import Options

from ..storage import insert_if_new
from ..storage.rows import to_row
from ..storage.schema import games, seeks
from .players import Player, player_with
from .ratings import rating_of

PACES = {
    "fast": {"clock_seconds": 5 * 60, "increment_seconds": 5},
    "usual": {"clock_seconds": 15 * 60, "increment_seconds": 10},
}
SILENT_SECONDS = 8
# How far apart two ratings may be at first, and how much more for each second of waiting.
FIRST_GAP, GAP_A_SECOND = 150, 20


def begin(connection: sa.Connection, player: Player, pace: str) -> Json:
    cancel(connection, player)
    now, rating = time.time(), rating_of(connection, player.id).mu
    row = {"player_id": player.id, "pace": pace, "rating": rating, "since": now, "seen_at": now}
    insert_if_new(connection, seeks, row)
    return carry_on(connection, player)


def carry_on(connection: sa.Connection, player: Player) -> Json:
    """Tells the game, once there is one. Asking again gives the same."""
    now, is_own = time.time(), seeks.c.player_id == player.id
    # All take their locks in one order, and so one after the other.
    query = seeks.select().where(is_own | _is_waiting(now)).order_by(seeks.c.player_id)
    rows = {row.player_id: row for row in connection.execute(query.with_for_update())}
    own = rows.pop(player.id, None)
    if own is None or own.game_id:
        return {"is_seeking": False, "game": own and own.game_id}
    rivals = [row for row in rows.values() if _suits(own, row, now)]
    if not rivals:
        connection.execute(seeks.update().where(is_own).values(seen_at=now))
        return {"is_seeking": True, "game": None}
    nearest = min(rivals, key=lambda row: (abs(row.rating - own.rating), row.since))
    game_id = _open_game(connection, player, player_with(connection, nearest.player_id), own.pace)
    both = seeks.c.player_id.in_([player.id, nearest.player_id])
    connection.execute(seeks.update().where(both).values(game_id=game_id))
    return {"is_seeking": False, "game": game_id}


def cancel(connection: sa.Connection, player: Player) -> Json:
    """Tells the game, if the pairing came first."""
    is_own = seeks.c.player_id == player.id
    game_id = connection.scalar(sa.select(seeks.c.game_id).where(is_own).with_for_update())
    connection.execute(seeks.delete().where(is_own))
    return {"is_seeking": False, "game": game_id}


def pools(connection: sa.Connection) -> list[Json]:
    """Each pace, with how many are waiting for it."""
    waiting = list(connection.scalars(sa.select(seeks.c.pace).where(_is_waiting(time.time()))))
    return [
        {"pace": pace, **clock, "waiting": waiting.count(pace)} for pace, clock in PACES.items()
    ]


def _is_waiting(now: float) -> sa.ColumnElement[bool]:
    return seeks.c.game_id.is_(None) & (seeks.c.seen_at > now - SILENT_SECONDS)


def _suits(own: sa.Row[Any], other: sa.Row[Any], now: float) -> bool:
    gap = FIRST_GAP + GAP_A_SECOND * (now - min(own.since, other.since))
    return bool(own.pace == other.pace and abs(own.rating - other.rating) <= gap)


def _open_game(connection: sa.Connection, one: Player, other: Player, pace: str) -> str:
    clock: Json = PACES[pace]
    options = Options(**clock, listed=True).as_rated()
    seats = [one.seat(0), other.seat(1)]
    table = new_table(seats, options, first=None, expansions=["gold"], by_page=True).table
    connection.execute(games.insert(), {"id": table.id, **to_row(table)})
    return table.id
