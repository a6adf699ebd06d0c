"""Hands each new view of a game to the sockets that watch it."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from goldmines._tables.model.table import Table

from .games import Games

# A watcher that falls further behind loses the oldest views. Each view is whole, so it catches up.
BACKLOG = 64


class Watcher:
    """One socket. `None` in its outbox means that the game is deleted."""

    def __init__(self) -> None:
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue(BACKLOG)
        self.seats: set[int] | None = None
        """Unknown until the socket's first message."""
        self.devices: set[str] = set()
        """The ids of the players' devices whose tokens it gave."""
        self.is_page = False
        """A program is sent one view for each version. The page is also sent chat and presence."""
        self.was_spared = False
        """Whether it has missed a view because it was not known to be a page."""
        self.revision = self.version = -1

    def post(self, message: str | None) -> None:
        if self.outbox.full():
            self.outbox.get_nowait()
        self.outbox.put_nowait(message)


class Watchers:
    def __init__(self, games: Games) -> None:
        self._cache = games.cache
        self._rooms: dict[str, set[Watcher]] = {}
        games.on_news.append(self.show)
        games.on_delete.append(self._deleted)

    @contextmanager
    def watch(self, game_id: str) -> Iterator[Watcher]:
        watcher = Watcher()
        self._rooms.setdefault(game_id, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._rooms[game_id].discard(watcher)
            if not self._rooms[game_id]:
                del self._rooms[game_id]

    def of(self, game_id: str) -> set[Watcher]:
        return self._rooms.get(game_id, set())

    def games(self) -> list[str]:
        return list(self._rooms)

    def behind(self, revisions: Mapping[str, int]) -> list[str]:
        """The games of which some watcher has not been offered that revision."""
        return [
            game_id
            for game_id, revision in revisions.items()
            if any(watcher.revision < revision for watcher in self.of(game_id))
        ]

    def show(self, table: Table) -> None:
        text = None
        for watcher in self.of(table.id):
            if watcher.revision < table.revision:
                if watcher.is_page or watcher.version < table.version:
                    text = text or self._cache.view_text(table)
                    watcher.post(text)
                else:
                    watcher.was_spared = True
                watcher.revision, watcher.version = table.revision, table.version

    def _deleted(self, game_id: str) -> None:
        for watcher in self.of(game_id):
            watcher.post(None)
