"""Stops the clocks while no server can take a move.

While any clock runs, every server marks the time once a second. The first to find an old mark
knows that all were down, asleep or cut off from the database, and moves every deadline by as much.
"""

import asyncio
import logging
import time

import sqlalchemy as sa

from .schema import games, pulse
from .store import Store, in_thread

OUTAGE_SECONDS = 2.5

_CLOCK_RUNS = games.c.deadline > 0  # Unlike a test for NULL, this always uses the index.

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._beat_at = 0.0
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
        with self._store.transaction() as connection:
            if connection.scalar(sa.select(games.c.id).where(_CLOCK_RUNS).limit(1)) is None:
                return
            last = connection.execute(sa.select(pulse.c.beat_at)).scalar_one()
        with self._store.transaction() as connection:
            now = time.time()
            mark = pulse.update().where(pulse.c.beat_at == last).values(beat_at=now)
            if not connection.execute(mark).rowcount or now - last < OUTAGE_SECONDS:
                return
            served_until = sa.case((games.c.advanced_at > last, games.c.advanced_at), else_=last)
            given_back = connection.execute(
                games.update()
                .where(_CLOCK_RUNS, games.c.advanced_at < now - OUTAGE_SECONDS)
                .values(
                    deadline=games.c.deadline + (now - served_until),
                    revision=games.c.revision + 1,
                )
            ).rowcount
        if given_back:
            logger.info("%d clocks get back the time in which the server was away", given_back)
