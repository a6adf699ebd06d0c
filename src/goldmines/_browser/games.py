"""The browser's games. A change is stored before it is told, and only over what it changed."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from goldmines._tables.changes.seats import call_time
from goldmines._tables.model.table import Table

from .storage import Texts, read_table, review_key, table_key, table_text

_read_table = lru_cache(maxsize=32)(read_table)


class Games:
    def __init__(self, texts: Texts, on_change: Callable[[Table], None]) -> None:
        self._texts = texts
        self._on_change = on_change

    async def get(self, game_id: str) -> Table:
        return await self.change(game_id, lambda table: table)

    async def add(self, table: Table) -> bool:
        """False if a game has that id already."""
        return await self._swap("", table)

    async def change(self, game_id: str, step: Callable[[Table], Table]) -> Table:
        """Stores what the step makes of the table. It runs again if another tab won."""
        while True:
            text = await self._texts.read(table_key(game_id))
            table = _read_table(game_id, text)
            timed = call_time(table, time.time())
            changed = step(table) if timed is table else timed
            if changed is table:
                return table
            changed = replace(changed, revision=table.revision + 1)
            if await self._swap(text, changed) and timed is table:
                return changed

    async def delete(self, game_id: str) -> None:
        for key in (table_key(game_id), review_key(game_id)):
            while not await self._texts.swap(key, await self._texts.read(key), ""):
                pass

    async def _swap(self, old: str, table: Table) -> bool:
        is_stored = await self._texts.swap(table_key(table.id), old, table_text(table))
        if is_stored:
            self._on_change(table)
        return is_stored
