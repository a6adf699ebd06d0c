"""Hands each new view of a game to the sockets that watch it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from .games import Games
from .table import Table
from .view import view_text

# A watcher that falls further behind loses the oldest views. Each view is whole, so it catches up.
BACKLOG = 64

Update = tuple[int, str] | None
"""A version and its view as JSON, or None once the game is deleted."""


class Watchers:
    def __init__(self, games: Games) -> None:
        self._queues: dict[str, set[asyncio.Queue[Update]]] = {}
        games.on_change.append(self._changed)
        games.on_delete.append(lambda game_id: self._send(game_id, None))

    @contextmanager
    def watch(self, game_id: str) -> Iterator[asyncio.Queue[Update]]:
        queue: asyncio.Queue[Update] = asyncio.Queue(BACKLOG)
        self._queues.setdefault(game_id, set()).add(queue)
        try:
            yield queue
        finally:
            self._queues[game_id].discard(queue)
            if not self._queues[game_id]:
                del self._queues[game_id]

    def _changed(self, table: Table) -> None:
        if table.id in self._queues:
            self._send(table.id, (table.version, view_text(table)))

    def _send(self, game_id: str, update: Update) -> None:
        for queue in self._queues.get(game_id, ()):
            if queue.full():
                queue.get_nowait()
            queue.put_nowait(update)
