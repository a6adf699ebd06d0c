"""Reading and writing tables. Each plain method blocks until its work is committed."""

import logging
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from goldmines._tables.errors import refusal
from goldmines._tables.model.table import Table
from goldmines._tables.model.tokens import logged_id, new_game_id

from .batches import Outcomes, Rows, replace_rows
from .database import transactional
from .faults import Damaged, Locked, Result, StorageFailed, cause_of, fault_of, in_thread
from .files import DatabaseFiles
from .notices import Notices
from .rows import from_row, to_row
from .schema import games, pulse

SECONDS_BETWEEN_COMPLAINTS = 30.0

_GAME_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_LOAD = games.select().where(games.c.id == sa.bindparam("game_id"))
_TRIAL_ROW = {"version": 0, "record": "", "options": "", "waits_for_bot": False}
# SQLite keeps the rows in the order of a hidden column.
_BY_ROWID = sa.table("games", sa.column("rowid"), *(sa.column(c.name, c.type) for c in games.c))
_BEFORE_ALL = sa.select(sa.func.min(_BY_ROWID.c.rowid) - 1).scalar_subquery()

logger = logging.getLogger(__name__)


def unlocked(column: sa.Column[Any], *conditions: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    """Picks the rows that meet the conditions, but for those that someone else has locked."""
    free = sa.select(column).where(*conditions).with_for_update(skip_locked=True, key_share=True)
    return column.in_(free.correlate(None))


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.notices = Notices(engine)
        self.on_end: list[Callable[[sa.Connection, Table], None]] = []
        """Each writes what follows from a game's end, in the one transaction that stores it."""
        self._files = DatabaseFiles(engine)
        self._unwritten: tuple[str, ...] = ()
        self._complaints: dict[str, float] = {}

    def add(self, table: Table) -> bool:
        """False if a game has that id already."""
        with self._writing(table.id):
            return self._insert({"id": table.id, **to_row(table)}, keep=True)

    def load(self, game_id: str, known: Table | None = None) -> Table | None:
        """The known table, if that is still the stored one."""
        if not _GAME_ID.fullmatch(game_id):
            return None
        try:
            with self.connect() as connection:
                row = connection.execute(_LOAD, {"game_id": game_id}).first()
            if row is None:
                return None
            return known if known and known.revision == row.revision else from_row(row)
        except (Damaged, AttributeError, LookupError, TypeError, ValueError) as error:
            cause = "its page is corrupt" if isinstance(error, Damaged) else error
            self._complain(f"The stored game {logged_id(game_id)} cannot be read: {cause}")
            raise refusal("game_damaged") from error

    def replace(self, rows: Rows) -> Outcomes:
        """A row that is locked or damaged keeps none of the others from being stored."""
        try:
            with self._writing(*rows), self.connect() as connection:
                outcomes = replace_rows(connection, rows)
        except Damaged:
            if len(rows) == 1:
                return dict.fromkeys(rows, refusal("game_damaged"))
            return {game_id: self.replace({game_id: row})[game_id] for game_id, row in rows.items()}
        stored = [game_id for game_id, outcome in outcomes.items() if outcome is True]
        if stored:
            self.notices.send({"revisions": {each: rows[each]["revision"] for each in stored}})
        return outcomes

    def end(self, table: Table) -> bool:
        """Stores the change that ends a game with all that follows from it, or else nothing.

        False if another change got there first, so of several processes only one counts the result.
        """
        with self._writing(table.id), self.connect(transactional(self.engine)) as connection:
            outcome = replace_rows(connection, {table.id: to_row(table)})[table.id]
            if isinstance(outcome, Locked):
                raise outcome
            if not outcome:
                return False
            for write in self.on_end:
                write(connection, table)
        self.notices.send({"revisions": {table.id: table.revision}})
        return True

    def delete(self, table: Table) -> bool:
        """False if the game has moved on, for instance because someone has joined it."""
        unchanged = games.c.id == table.id, games.c.version == table.version
        with self._writing(table.id), self.connect() as connection:
            return connection.execute(games.delete().where(*unchanged)).rowcount == 1

    def remove(self, game_id: str) -> bool:
        """However it stands, even if it cannot be read. False if there is none."""
        if not _GAME_ID.fullmatch(game_id):
            return False
        with self._writing(game_id), self.connect() as connection:
            return connection.execute(games.delete().where(games.c.id == game_id)).rowcount == 1

    def revisions(self, game_ids: Sequence[str]) -> dict[str, int]:
        named = games.c.id.in_([game_id for game_id in game_ids if _GAME_ID.fullmatch(game_id)])
        return {row.id: row.revision for row in self.find(named, games.c.revision)}

    def waiting_for_bots(self, since: float) -> list[str]:
        rows = self.find(games.c.waits_for_bot == sa.true(), games.c.advanced_at)
        return [row.id for row in rows if row.advanced_at <= since]

    def out_of_time(self, now: float) -> list[str]:
        return [row.id for row in self.find(games.c.deadline <= now)]

    def find(self, indexed: sa.ColumnElement[bool], *columns: sa.Column[Any]) -> list[sa.Row[Any]]:
        """The id and those columns of the games that an index picks, less any that are damaged."""
        query = sa.select(games.c.id, *columns)
        try:
            return self._all(query.where(indexed))
        except Damaged:
            if self.engine.dialect.name != "sqlite":
                raise
        found, rowid = [], sa.column("rowid", sa.Integer)
        for (number,) in self._all(sa.select(rowid).select_from(games).where(indexed)):
            with suppress(Damaged):
                found += self._all(query.where(rowid == number))
        return found

    def check(self) -> None:
        """Tries adding a game. If the last write failed, it commits those games again, too."""
        trial = {"id": new_game_id(), "changed_at": datetime.now(UTC), **_TRIAL_ROW}
        self._insert(trial, keep=False)
        if unwritten := self._unwritten:
            with self._writing(*unwritten), self.connect() as connection:
                mark = pulse.update().where(unlocked(pulse.c.beat_at))
                connection.execute(mark.values(beat_at=pulse.c.beat_at + 1e-6))
                again = games.update().where(unlocked(games.c.id, games.c.id.in_(unwritten)))
                connection.execute(again.values(record=games.c.record + ""))

    async def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Calls `work(connection, *arguments)` in a thread."""
        return await in_thread(self._run, self.engine, work, *arguments)

    async def write(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """The same as one transaction, which any error undoes. It runs again if it meets a lock."""
        return await in_thread(self._run, transactional(self.engine), work, *arguments)

    def _run(self, engine: sa.Engine, work: Callable[..., Result], *arguments: Any) -> Result:
        with self.connect(engine) as connection:
            return work(connection, *arguments)

    @contextmanager
    def connect(self, engine: sa.Engine | None = None) -> Iterator[sa.Connection]:
        """On SQLite this is one transaction. On PostgreSQL each statement is its own."""
        self._check_files()  # Or else a new connection would make a new, empty database.
        try:
            with (engine or self.engine).begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            fault = fault_of(error)
            if not isinstance(fault, Locked):
                self._complain(f"The database failed: {cause_of(error)}")
            raise fault from error
        self._check_files()

    def _check_files(self) -> None:
        if lost := self._files.lost():
            self._complain(f"{lost} was deleted or replaced; put it back, or restart the server")
            raise StorageFailed

    def _all(self, query: sa.Select[Any]) -> list[sa.Row[Any]]:
        with self.connect() as connection:
            return list(connection.execute(query))

    def _insert(self, row: Mapping[str, Any], *, keep: bool) -> bool:
        def run(statement: sa.Insert) -> bool:
            with self.connect(None if keep else transactional(self.engine)) as connection:
                try:
                    connection.execute(statement, row)
                except IntegrityError:
                    return False
                if not keep:
                    connection.rollback()
            return True

        try:
            return run(games.insert())
        except Damaged:
            if self.engine.dialect.name != "sqlite":
                raise
            # The page of the newest games is damaged, but there is room at the other end.
            return run(_BY_ROWID.insert().values(rowid=_BEFORE_ALL))

    @contextmanager
    def _writing(self, *game_ids: str) -> Iterator[None]:
        """Remembers a failure of the whole database, for `check`."""
        try:
            yield
        except (Damaged, Locked):
            raise
        except StorageFailed:
            self._unwritten = game_ids
            raise
        if self._unwritten:
            logger.warning("The database stores games again")
            self._complaints = {}
        self._unwritten = ()

    def _complain(self, complaint: str) -> None:
        """Once in a while, since the upkeep meets the same fault every second."""
        now = time.monotonic()
        recent = {c: until for c, until in self._complaints.copy().items() if until > now}
        if complaint not in recent:
            self._complaints = recent | {complaint: now + SECONDS_BETWEEN_COMPLAINTS}
            logger.error("%s", complaint)
