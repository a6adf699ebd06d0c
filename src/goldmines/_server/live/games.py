"""The one authority on games: every change is checked here, stored, and only then told."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from goldmines._tables.changes.seats import call_time
from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.model.table import Table
from goldmines._tables.model.tokens import logged_id

from ..storage import Heartbeat, Store, Writer, in_thread, retry_while_locked
from .cache import TableCache

logger = logging.getLogger(__name__)


class Games:
    def __init__(self, store: Store) -> None:
        self.cache = TableCache()
        self.heartbeat = Heartbeat(store)
        self.on_change: list[Callable[[Table], None]] = []
        """Told of each table that this process stores."""
        self.on_step: list[Callable[[Table | None, Table], None]] = []
        """Told of the same, after the table that it replaced, if any."""
        self.on_news: list[Callable[[Table], None]] = []
        """Told of those too, and of each that it reads."""
        self.on_delete: list[Callable[[str], None]] = []
        self._store = store
        self._writer = Writer(store)
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        self._unstored: dict[str, tuple[int, float]] = {}
        """For each timed game that could not be stored, its version and the seconds then left."""

    async def get(self, game_id: str) -> Table:
        """As it is stored now, whichever process changed it last."""
        table = await self.glance_at(game_id)
        held = self.cache.get(game_id)
        if held is None or held.revision <= table.revision:
            self._learn(table)
        return table

    async def recent(self, game_id: str) -> Table:
        """Possibly a moment behind another process."""
        return self.cache.get(game_id) or await self.get(game_id)

    async def add(self, table: Table) -> bool:
        """False if a game has that id already."""
        if is_new := await in_thread(self._store.add, table):
            self.announce(table)
        return is_new

    def announce(self, table: Table) -> None:
        """Tells of a new game that has just been stored."""
        logger.info("Game %s is set up for %d", logged_id(table.id), len(table.seats))
        self._stored(None, table)

    async def change(self, game_id: str, step: Callable[[Table], Table]) -> Table:
        """Stores what the step makes of the table. It runs again if another process won."""
        return await retry_while_locked(lambda: self.try_change(game_id, step))

    async def try_change(self, game_id: str, step: Callable[[Table], Table]) -> Table:
        """Like `change`, but it is refused at once if the game's row is locked."""
        async with self._turns.setdefault(game_id, asyncio.Lock()):
            held = self.cache.get(game_id)
            while True:
                table = held or self._learn(await self.glance_at(game_id))
                may_be_stale, held = held is not None, None
                # Time in which the server was away is given back before anyone is charged.
                if table.clock and table.clock.deadline and await self.heartbeat.catch_up():
                    continue
                if (timed := call_time(self._refunded(table), time.time())) is not table:
                    await self._replace(table, timed)
                    continue
                try:
                    changed = step(table)
                except Refusal:
                    if may_be_stale:
                        continue
                    raise
                if changed is table and not may_be_stale:
                    return table
                if changed is not table and (stored := await self._replace(table, changed)):
                    return stored

    async def delete(self, table: Table) -> None:
        if not await in_thread(self._store.delete, table):
            raise refusal("stale_version", version=(await self.get(table.id)).version)
        logger.info("Game %s is deleted", logged_id(table.id))
        self._gone(table.id)

    async def remove(self, game_id: str) -> None:
        """Unlike `delete`, whatever has happened in it meanwhile."""
        if not await in_thread(self._store.remove, game_id):
            raise refusal("game_not_found")
        logger.info("Game %s is removed", logged_id(game_id))
        self._gone(game_id)

    async def check_health(self) -> None:
        """Refused unless a move could be stored now, in a game with a clock too."""
        await self._writer.check()
        await self.heartbeat.catch_up()

    async def glance_at(self, game_id: str) -> Table:
        """Like `get`, but it does not keep the table in memory."""
        table = await in_thread(self._store.load, game_id, self.cache.get(game_id))
        if table is None:
            self._gone(game_id)
            raise refusal("game_not_found")
        return table

    async def _replace(self, old: Table, new: Table) -> Table | None:
        new = replace(new, revision=old.revision + 1)
        ends = new.is_over and not old.is_over
        try:
            if not await (self._writer.end if ends else self._writer.replace)(new):
                return None
        except Refusal:
            if old.clock and old.clock.deadline:
                self._unstored.setdefault(old.id, (old.version, old.clock.deadline - time.time()))
            raise
        self._unstored.pop(old.id, None)
        if ends:
            logger.info("Game %s is over: %s", logged_id(new.id), new.game.scores)
        self._stored(old, new)
        return new

    def _refunded(self, table: Table) -> Table:
        """The clock as it was when the database first refused a change to this version."""
        version, left = self._unstored.get(table.id, (-1, 0.0))
        if version != table.version or table.clock is None:
            self._unstored.pop(table.id, None)
            return table
        return replace(table, clock=replace(table.clock, deadline=time.time() + left))

    def _stored(self, before: Table | None, table: Table) -> None:
        self._learn(table)
        for listener in self.on_change:
            listener(table)
        for follower in self.on_step:
            follower(before, table)

    def _learn(self, table: Table) -> Table:
        self.cache.keep(table)
        for listener in self.on_news:
            listener(table)
        return table

    def _gone(self, game_id: str) -> None:
        self.cache.forget(game_id)
        self._unstored.pop(game_id, None)
        for listener in self.on_delete:
            listener(game_id)
