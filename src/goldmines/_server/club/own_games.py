"""The games in which a player sits."""

import json
from collections.abc import AsyncIterator
from datetime import UTC
from typing import Any

import sqlalchemy as sa

from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json
from goldmines._tables.model.table import Table

from ..live.games import Games
from ..storage import Store
from ..storage.schema import games, seats

MOST_LISTED = 1000


def seated_since(connection: sa.Connection, player_id: str, since: float) -> list[Json]:
    """Those in which the player got a seat after that Unix time, the last played first."""
    query = (
        sa.select(games.c.id, games.c.players, games.c.changed_at)
        .where(games.c.id.in_(_game_ids(player_id, since)))
        .order_by(games.c.changed_at.desc())
        .limit(MOST_LISTED)
    )
    return [
        # SQLite gives the time back without its zone.
        {
            "id": id,
            "players": json.loads(players),
            "at": at.replace(tzinfo=at.tzinfo or UTC).timestamp(),
        }
        for id, players, at in connection.execute(query)
    ]


async def tables_of(
    store: Store, live: Games, player_id: str, since: float = 0
) -> AsyncIterator[Table]:
    """Those that are damaged, or deleted meanwhile, are left out."""
    query = _game_ids(player_id, since).order_by(seats.c.seated_at)
    game_ids = await store.read(lambda connection: connection.scalars(query).all())
    for game_id in dict.fromkeys(game_ids):
        with skipped_if_refused():
            yield await live.glance_at(game_id)


def _game_ids(player_id: str, since: float) -> sa.Select[Any]:
    return sa.select(seats.c.game_id).where(
        seats.c.player_id == player_id, seats.c.seated_at > since
    )
