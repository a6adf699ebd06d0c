"""Reading and writing tables. Each method is one transaction, and blocks until it is committed."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.model.table import Table
from goldmines._tables.model.tokens import logged_id

from .database import cause_of
from .notices import Notices
from .rows import from_row, to_row
from .schema import games, pulse

PATIENCE_SECONDS = 8.0
SECONDS_BETWEEN_COMPLAINTS = 30.0

_GAME_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_THIS_GAME = games.c.id == sa.bindparam("game_id")
_LOAD = games.select().where(_THIS_GAME)
_REPLACE = games.update().where(_THIS_GAME, games.c.revision == sa.bindparam("previous"))

logger = logging.getLogger(__name__)
Result = TypeVar("Result")


async def in_thread(
    work: Callable[..., Result], *arguments: Any, executor: Executor | None = None
) -> Result:
    """A database that hangs is as good as down. Its work may yet be done, which a retry finds."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await asyncio.get_running_loop().run_in_executor(executor, work, *arguments)
    except TimeoutError:
        logger.error("The database has not answered for %g s", PATIENCE_SECONDS)
        raise refusal("storage_failed") from None


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.notices = Notices(engine)
        self._unwritten: tuple[str, ...] = ()
        self._complaints: dict[str, float] = {}

    def add(self, table: Table) -> bool:
        """False if a game has that id already."""
        with self._writing(table.id) as connection:
            try:
                connection.execute(games.insert(), {"id": table.id, **to_row(table)})
            except IntegrityError:
                return False
        return True

    def load(self, game_id: str, known: Table | None = None) -> Table | None:
        """The known table, if that is still the stored one."""
        if not _GAME_ID.fullmatch(game_id):
            return None
        with self.transaction() as connection:
            row = connection.execute(_LOAD, {"game_id": game_id}).first()
        if row is None:
            return None
        if known and known.revision == row.revision:
            return known
        try:
            return from_row(row)
        except (KeyError, TypeError, ValueError) as error:
            self._complain(f"The stored game {logged_id(game_id)} cannot be read: {error}")
            raise refusal("game_damaged") from error

    def replace(self, rows: Mapping[str, Mapping[str, Any]]) -> set[str]:
        """Stores each row over its previous revision. Returns the ids that still had that."""
        stored = {}
        with self._writing(*rows) as connection:
            # In one order everywhere, so that two processes cannot lock each other out.
            for game_id, row in sorted(rows.items()):
                values = {**row, "game_id": game_id, "previous": row["revision"] - 1}
                if connection.execute(_REPLACE, values).rowcount:
                    stored[game_id] = row["revision"]
            self.notices.send_on_commit(connection, {"revisions": stored})
        return set(stored)

    def delete(self, table: Table) -> bool:
        """False if the game has moved on, for instance because someone has joined it."""
        unchanged = games.c.id == table.id, games.c.version == table.version
        with self._writing(table.id) as connection:
            return connection.execute(games.delete().where(*unchanged)).rowcount == 1

    def revisions(self, game_ids: Sequence[str]) -> dict[str, int]:
        named = games.c.id.in_([game_id for game_id in game_ids if _GAME_ID.fullmatch(game_id)])
        with self.transaction() as connection:
            rows = connection.execute(sa.select(games.c.id, games.c.revision).where(named))
            return {row.id: row.revision for row in rows}

    def waiting_for_bots(self, since: float) -> list[str]:
        return self._ids(games.c.waits_for_bot == sa.true(), games.c.advanced_at <= since)

    def out_of_time(self, now: float) -> list[str]:
        return self._ids(games.c.deadline <= now)

    def check(self) -> None:
        """Reads, or if the last write failed, writes the same games again as they are."""
        if not (unwritten := self._unwritten):
            self.out_of_time(0)
            return
        with self._writing(*unwritten) as connection:
            connection.execute(pulse.update().values(beat_at=pulse.c.beat_at + 1e-6))
            again = games.update().where(games.c.id.in_(unwritten))
            connection.execute(again.values(record=games.c.record + ""))

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            self._complain(f"The database failed: {cause_of(error)}")
            raise refusal("storage_failed") from error

    @contextmanager
    def _writing(self, *game_ids: str) -> Iterator[sa.Connection]:
        try:
            with self.transaction() as connection:
                yield connection
        except Refusal:
            self._unwritten = game_ids
            raise
        if self._unwritten:
            logger.warning("The database stores games again")
            self._complaints = {}
        self._unwritten = ()

    def _ids(self, *conditions: sa.ColumnElement[bool]) -> list[str]:
        with self.transaction() as connection:
            return list(connection.scalars(sa.select(games.c.id).where(*conditions)))

    def _complain(self, complaint: str) -> None:
        """Once in a while, since the upkeep meets the same fault every second."""
        now = time.monotonic()
        recent = {c: until for c, until in self._complaints.copy().items() if until > now}
        if complaint not in recent:
            self._complaints = recent | {complaint: now + SECONDS_BETWEEN_COMPLAINTS}
            logger.error("%s", complaint)
