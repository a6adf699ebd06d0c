"""What the server does unasked, once a second: call time, wake bots, and notice others' changes."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from goldmines._tables.errors import Refusal

from ..storage import Store, in_thread
from .bot_seats import BotSeats
from .games import Games
from .presence import Presence
from .watchers import Watchers

SECONDS_BETWEEN = 1.0
# The process that stored a move runs the bot that answers it. After this long any process does.
BOT_OVERDUE_SECONDS = 4.0
CHECKS_A_ROUND = 100

logger = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self, store: Store, games: Games, bots: BotSeats, watchers: Watchers, presence: Presence
    ) -> None:
        self._store = store
        self._games = games
        self._bots = bots
        self._watchers = watchers
        self._presence = presence
        self._unchecked: list[str] = []
        self._bots_overdue_after = 0.0

    async def run(self) -> None:
        """Each chore has its own loop, so one that fails or waits holds up no other."""
        chores = self._beat, self._wake_bots, self._call_time, self._find_changes
        await asyncio.gather(*map(repeat, chores))

    async def refresh(self, game_ids: Iterable[str]) -> None:
        """Reading a game tells its watchers what has changed."""
        for game_id in game_ids:
            with suppress(Refusal):
                await self._games.get(game_id)

    async def _beat(self) -> None:
        self._games.cache.sweep()
        self._presence.beat()
        await self._games.heartbeat.beat()

    async def _wake_bots(self) -> None:
        since = time.time() - self._bots_overdue_after
        for game_id in await in_thread(self._store.waiting_for_bots, since):
            if not self._bots.is_busy_with(game_id):
                with suppress(Refusal):
                    self._bots.wake(await self._games.get(game_id))
        self._bots_overdue_after = BOT_OVERDUE_SECONDS

    async def _call_time(self) -> None:
        for game_id in await in_thread(self._store.out_of_time, time.time()):
            with suppress(Refusal):  # One that is locked has its turn again in the next round.
                await self._games.try_change(game_id, lambda table: table)

    async def _find_changes(self) -> None:
        # Notices are quicker, but SQLite has none, and they are lost with their connection.
        self._unchecked = self._unchecked or self._watchers.games()
        watched, self._unchecked = (
            self._unchecked[:CHECKS_A_ROUND],
            self._unchecked[CHECKS_A_ROUND:],
        )
        if watched:
            stored = await in_thread(self._store.revisions, watched)
            deleted = [game_id for game_id in watched if game_id not in stored]
            await self.refresh([*self._watchers.behind(stored), *deleted])


async def repeat(chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Refusal:
            pass  # The store has logged that the database is away.
        except Exception:
            logger.exception("The upkeep failed, and starts again")
        await asyncio.sleep(SECONDS_BETWEEN)
