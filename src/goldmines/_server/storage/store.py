"""Reading and writing tables. Each method is one transaction, and blocks until it is committed."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from goldmines._library.records import from_record, to_record

from ..errors import refusal
from ..table import Options, Seat, Table
from .schema import games, seats

_GAME_ID = re.compile(r"[\w-]{1,32}", re.ASCII)

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add(self, table: Table) -> None:
        options = json.dumps(asdict(table.options))
        seat_rows = [
            {"game_id": table.id, "number": number, **asdict(seat)}
            for number, seat in enumerate(table.seats)
        ]
        with self._transaction() as connection:
            connection.execute(
                games.insert(), {"id": table.id, "options": options, **_state(table)}
            )
            connection.execute(seats.insert(), seat_rows)

    def load(self, game_id: str) -> Table | None:
        if not _GAME_ID.fullmatch(game_id):
            return None
        with self._transaction() as connection:
            row = connection.execute(games.select().where(games.c.id == game_id)).first()
            seat_rows = connection.execute(
                seats.select().where(seats.c.game_id == game_id).order_by(seats.c.number)
            ).all()
        if row is None or not seat_rows:
            return None
        try:
            options = Options(**json.loads(row.options))
            game = from_record(json.loads(row.record))
        except (ValueError, TypeError) as error:
            logger.error("A stored game cannot be read: %s", error)
            raise refusal("game_damaged") from error
        seated = tuple(Seat(s.colour, s.name, s.bot, s.token_hash) for s in seat_rows)
        return Table(game_id, row.version, seated, options, game)

    def advance(self, table: Table) -> bool:
        """Stores the table over its previous version. False if another change got there first."""
        previous = (games.c.id == table.id) & (games.c.version == table.version - 1)
        with self._transaction() as connection:
            return connection.execute(games.update().where(previous), _state(table)).rowcount == 1

    def delete(self, game_id: str) -> None:
        with self._transaction() as connection:
            connection.execute(seats.delete().where(seats.c.game_id == game_id))
            connection.execute(games.delete().where(games.c.id == game_id))

    def waiting_for_bots(self) -> list[str]:
        with self._transaction() as connection:
            return list(connection.scalars(sa.select(games.c.id).where(games.c.waits_for_bot)))

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            logger.error("The database failed: %s", error)
            raise refusal("storage_failed") from error


def _state(table: Table) -> dict[str, object]:
    return {
        "version": table.version,
        "record": json.dumps(to_record(table.game), separators=(",", ":")),
        "waits_for_bot": table.bot_to_move is not None,
        "changed_at": datetime.now(UTC),
    }
