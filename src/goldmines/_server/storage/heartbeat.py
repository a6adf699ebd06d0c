"""Stops the clocks while no server can take a move.

While any clock runs, every server marks the time once a second. One that finds an old mark knows
that all were down, asleep or cut off from the database, and moves every deadline by as much. That
also sets the game's `advanced_at`, so a second server that finds the same mark adds nothing.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from .batches import MOST_AT_ONCE
from .faults import Damaged, Locked, in_thread
from .schema import games, pulse
from .store import Store, unlocked

OUTAGE_SECONDS = 2.5

_CLOCK_RUNS = games.c.deadline > 0  # Unlike a test for NULL, this always uses the index.

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._beat_at = 0.0
        self._served_at = 0.0
        """This process's own mark, which stands in for a stored one that is locked or damaged."""
        self._owed: dict[str, dict[str, Any]] = {}
        """The new deadlines that are not stored yet."""
        self._beating = asyncio.Lock()

    async def beat(self) -> None:
        async with self._beating:
            await self._beat()

    async def catch_up(self) -> bool:
        """True if the last beat was long ago, so that deadlines may have moved."""
        if self._is_recent():
            return False
        # Asked before the wait, so that a crowd is refused at once when the database is away.
        await in_thread(self._store.out_of_time, 0)
        async with self._beating:
            if not self._is_recent():
                await self._beat()
        return True

    def _is_recent(self) -> bool:
        return abs(time.time() - self._beat_at) < OUTAGE_SECONDS

    async def _beat(self) -> None:
        await in_thread(self._mark)
        self._beat_at = time.time()

    def _mark(self) -> None:
        now, marked = time.time(), 0.0
        with self._store.connect() as connection:
            running = connection.scalar(sa.select(games.c.deadline).where(_CLOCK_RUNS).limit(1))
        if running:
            with suppress(Damaged), self._store.connect() as connection:
                marked = connection.execute(sa.select(pulse.c.beat_at)).scalar_one()
            if now - (last := max(marked, self._served_at)) >= OUTAGE_SECONDS:
                self._owe(last, now)
            self._give_back()
            with suppress(Damaged, Locked), self._store.connect() as connection:
                unchanged = unlocked(pulse.c.beat_at, pulse.c.beat_at == marked)
                connection.execute(pulse.update().where(unchanged).values(beat_at=now))
        self._served_at = now

    def _owe(self, last: float, now: float) -> None:
        columns = games.c.revision, games.c.deadline, games.c.advanced_at
        for row in self._store.find(_CLOCK_RUNS, *columns):
            if (away := now - max(last, row.advanced_at)) >= OUTAGE_SECONDS:
                self._owed[row.id] = {
                    "revision": row.revision + 1,
                    "deadline": row.deadline + away,
                    "advanced_at": now,
                }

    def _give_back(self) -> None:
        owed, given_back = list(self._owed.items()), 0
        for first in range(0, len(owed), MOST_AT_ONCE):
            outcomes = self._store.replace(dict(owed[first : first + MOST_AT_ONCE]))
            for game_id, outcome in outcomes.items():
                given_back += outcome is True
                if not isinstance(outcome, Locked):
                    self._owed.pop(game_id, None)
        if given_back:
            logger.info("%d clocks get back the time in which the server was away", given_back)
