"""All that the server holds about a player, to hand over or to erase."""

import logging
import time
from collections.abc import Mapping
from functools import partial
from typing import Protocol

import sqlalchemy as sa

from goldmines._tables.changes.players import anonymise, is_theirs_alone, withdraw
from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json
from goldmines._tables.model.table import Table
from goldmines._tables.views.records import record_of

from ..live.games import Games
from ..push import subscriptions
from ..storage import Store
from ..storage.schema import codes, devices, players
from . import ratings
from .devices import devices_of
from .events import store as events
from .own_games import tables_of

EXPORT_VERSION = 1
_OVERLAP_SECONDS = 10

logger = logging.getLogger(__name__)


class Holder(Protocol):
    """A module that stores something about players."""

    def export_player(self, connection: sa.Connection, player_id: str) -> object:
        """As JSON can hold it, with no secret and no hash of one."""

    def erase_player(self, connection: sa.Connection, player_id: str) -> None:
        """Others' results stay whole: the player's id stays valid, and only loses its name."""


HOLDERS: Mapping[str, Holder] = {
    "ratings": ratings,
    "notifications": subscriptions,
    "events": events,
}
"""By their keys in an export."""


async def export(store: Store, games: Games, player_id: str) -> Json:
    played = [_game(table, player_id) async for table in tables_of(store, games, player_id)]
    head = {"format": "goldmines-player", "version": EXPORT_VERSION}
    return head | await store.read(_stored_about, player_id) | {"games": played}


async def erase(store: Store, games: Games, player_id: str) -> None:
    """The tokens go after the games, so a deletion that was cut short can be asked for again."""
    began_at = time.time() - _OVERLAP_SECONDS
    await _leave_games(store, games, player_id, 0)
    await store.write(_erase_stored, player_id)
    await _leave_games(store, games, player_id, began_at)  # They may have been seated meanwhile.
    logger.info("Player %s is deleted", player_id)


def _game(table: Table, player_id: str) -> Json:
    own = [number for number, seat in enumerate(table.seats) if seat.player == player_id]
    chat = [text for _, seat, text in table.chat if seat in own]
    return {"id": table.id, "seats": own, "chat": chat, "record": record_of(table)}


def _stored_about(connection: sa.Connection, player_id: str) -> Json:
    own = sa.select(players.c.id, players.c.name, players.c.created_at).where(
        players.c.id == player_id
    )
    return {
        "player": connection.execute(own).one()._asdict(),
        "devices": devices_of(connection, player_id),
        **{key: holder.export_player(connection, player_id) for key, holder in HOLDERS.items()},
    }


async def _leave_games(store: Store, games: Games, player_id: str, since: float) -> None:
    async for table in tables_of(store, games, player_id, since):
        if is_theirs_alone(table, player_id):
            with skipped_if_refused():
                await games.remove(table.id)
            continue
        for step in (withdraw, anonymise):
            with skipped_if_refused():
                await games.change(table.id, partial(step, player=player_id))


def _erase_stored(connection: sa.Connection, player_id: str) -> None:
    for holder in HOLDERS.values():
        holder.erase_player(connection, player_id)
    for secrets in (codes, devices):
        connection.execute(secrets.delete().where(secrets.c.player_id == player_id))
    nameless = {"name": None, "name_key": None}
    connection.execute(players.update().where(players.c.id == player_id), nameless)
