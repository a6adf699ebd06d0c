"""Tells a seat's browsers when a game by link begins to wait for it, to move or to accept.

One process stores each change, and only that one tells of it. It does so in a task of its own,
after the commit, so that no move waits for a push service.
"""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from goldmines._tables.errors import Refusal
from goldmines._tables.model.table import Table

from ..live.games import Games
from ..live.presence import Presence
from ..storage import Store
from . import subscriptions
from .delivery import Outcome, Sender, Subscription, deliver, public_key_of
from .messages import challenge, your_turn

GRACE_SECONDS = 20.0
"""A seat that is connected is told by its tab. But that may be asleep, or on another device."""
SECONDS_BETWEEN_LOOKS = 1.0
SECONDS_BEFORE_EACH_TRY = (0.0, 30.0, 300.0)
THREADS = 8

logger = logging.getLogger(__name__)


class Notifier:
    def __init__(
        self, store: Store, games: Games, presence: Presence, public_url: str | None
    ) -> None:
        self._store = store
        self._games = games
        self._presence = presence
        self._site = f"https://{urlsplit(public_url or '//localhost').hostname}"
        self._private_key = ""
        self._tasks: set[asyncio.Task[None]] = set()
        # Not the loop's own threads, which the database needs.
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="push")
        games.on_step.append(self._hear)

    async def public_key(self) -> str:
        return await asyncio.to_thread(public_key_of, await self._key())

    async def stop(self) -> None:
        self._games.on_step.remove(self._hear)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _hear(self, before: Table | None, table: Table) -> None:
        seat = _awaited_seat(table)
        if seat is not None and (before is None or _awaited_seat(before) != seat):
            self._tasks.add(task := asyncio.create_task(self._tell(table, seat)))
            task.add_done_callback(self._tasks.discard)

    async def _tell(self, table: Table, seat: int) -> None:
        patient_until = time.monotonic() + GRACE_SECONDS
        while seat in self._presence.seats(table.id) and time.monotonic() < patient_until:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            if (self._games.cache.get(table.id) or table).version != table.version:
                return
        with suppress(Refusal):  # The game is deleted, or the database is away.
            browsers = await self._store.read(subscriptions.of_seat, table.seats[seat])
            await asyncio.gather(*(self._send(table, browser) for browser in browsers))

    async def _send(self, table: Table, to: Subscription) -> None:
        sender, loop = Sender(await self._key(), self._site), asyncio.get_running_loop()
        for pause in SECONDS_BEFORE_EACH_TRY:
            await asyncio.sleep(pause)
            if (await self._games.glance_at(table.id)).version != table.version:
                return
            message = (challenge if table.open_seats else your_turn)(table, to.language)
            outcome = await loop.run_in_executor(self._threads, deliver, sender, to, message)
            if outcome is not Outcome.UNAVAILABLE:
                break
        if outcome is Outcome.GONE:
            await self._store.write(subscriptions.unsubscribe, to.endpoint, to.auth)
        elif outcome is not Outcome.DELIVERED:
            logger.warning("A notification is lost at %s: %s", to.service, outcome.name.lower())

    async def _key(self) -> str:
        self._private_key = self._private_key or await self._store.write(subscriptions.private_key)
        return self._private_key


def _awaited_seat(table: Table) -> int | None:
    for number, seat in enumerate(table.seats):
        if seat.challenged and not seat.has_declined:
            return number
    return table.waits_for if table.options.by_link else None
