"""Stores the changes that arrive together in one transaction, so they share a wait for the disk."""

import asyncio
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any

from goldmines._tables.model.table import Table

from .batches import MOST_AT_ONCE
from .faults import in_thread
from .rows import to_row
from .store import Store

SECONDS_TO_GATHER = 0.02


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: dict[str, tuple[dict[str, Any], asyncio.Future[bool]]] = {}
        self._writing: asyncio.Task[None] | None = None
        self._last_games: set[str] = set()
        self._written_at = 0.0

    async def replace(self, table: Table) -> bool:
        """True once it is committed, and False if another change got there first.

        A game has one change waiting at most, because `Games` takes them in turn.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._waiting[table.id] = (to_row(table), outcome)
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return bool(await outcome)

    async def end(self, table: Table) -> bool:
        """Like `replace`, for the change that ends a game, which has a transaction of its own."""
        return await in_thread(self._store.end, table, executor=self._thread)

    async def check(self) -> None:
        """In the thread that stores the moves, so it fails if that one hangs."""
        await in_thread(self._store.check, executor=self._thread)

    async def _write_all(self) -> None:
        while self._waiting:
            # A lone game is stored at once. When many move, a short wait fills the transaction.
            if self._waiting.keys() - self._last_games:
                await asyncio.sleep(self._written_at + SECONDS_TO_GATHER - time.monotonic())
            ids = list(islice(self._waiting, MOST_AT_ONCE))
            batch = {game_id: self._waiting.pop(game_id) for game_id in ids}
            rows = {game_id: row for game_id, (row, _) in batch.items()}
            results: Mapping[str, bool | Exception]
            try:
                results = await in_thread(self._store.replace, rows, executor=self._thread)
            except Exception as error:
                results = dict.fromkeys(ids, error)
            self._last_games, self._written_at = set(ids), time.monotonic()
            for game_id, (_, outcome) in batch.items():
                if outcome.cancelled():
                    continue
                if isinstance(result := results[game_id], Exception):
                    outcome.set_exception(result)
                else:
                    outcome.set_result(result)
