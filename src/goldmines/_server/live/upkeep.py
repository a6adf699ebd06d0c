"""What the server does unasked, once a second: call time, wake bots, and notice others' changes."""

import asyncio
import logging
import time
from collections.abc import Iterable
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

    async def run(self) -> None:
        bots_overdue_after = 0.0
        while True:
            self._games.cache.sweep()
            self._presence.beat()
            try:
                await self._round(bots_overdue_after)
                bots_overdue_after = BOT_OVERDUE_SECONDS
            except Refusal:
                pass  # The store has logged that the database is away.
            except Exception:
                logger.exception("The upkeep failed, and starts again")
            await asyncio.sleep(SECONDS_BETWEEN)

    async def refresh(self, game_ids: Iterable[str]) -> None:
        """Reading a game tells its watchers what has changed."""
        for game_id in game_ids:
            with suppress(Refusal):
                await self._games.get(game_id)

    async def _round(self, bots_overdue_after: float) -> None:
        await self._games.heartbeat.beat()
        now = time.time()
        for game_id in await in_thread(self._store.waiting_for_bots, now - bots_overdue_after):
            self._bots.wake(game_id)
        for game_id in await in_thread(self._store.out_of_time, now):
            with suppress(Refusal):
                await self._games.change(game_id, lambda table: table)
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
