"""Who is connected to each game, through this process or another. None of it is stored."""

import asyncio
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..fast_json import fast_json
from .watchers import Watcher, Watchers

SECONDS_TO_GATHER = 0.1
SILENT_TOO_LONG_SECONDS = 6.0
GAMES_A_NOTICE = 100  # PostgreSQL's notices hold 8,000 bytes.

Room = tuple[list[int], int]
"""The seats that are connected, and how many others watch."""


@dataclass(slots=True)
class _Process:
    heard_at: float = 0.0
    rooms: dict[str, Room] = field(default_factory=dict)


class Presence:
    def __init__(self, watchers: Watchers, announce: Callable[[dict[str, Any]], None]) -> None:
        self._watchers = watchers
        self._announce = announce
        self._others: dict[str, _Process] = {}
        self._changed: set[str] = set()

    def seats(self, game_id: str) -> set[int]:
        return {seat for seats, _ in self._rooms(game_id) for seat in seats}

    def attended(self) -> set[str]:
        """The games to which one of their own players is connected."""
        elsewhere = (game_id for process in self._others.values() for game_id in process.rooms)
        return set(filter(self.seats, {*self._watchers.games(), *elsewhere}))

    def tell(self, game_id: str, *pages: Watcher) -> None:
        """With the server's time, by which a page sets its clocks."""
        onlookers = sum(count for _, count in self._rooms(game_id))
        presence = {"seats": sorted(self.seats(game_id)), "onlookers": onlookers}
        message = fast_json({"presence": presence, "now": time.time()})
        for page in pages:
            page.post(message)

    def changed(self, game_id: str) -> None:
        """Changes are gathered for a moment, so that a crowd's arrival is told once."""
        if not self._changed:
            asyncio.get_running_loop().call_later(SECONDS_TO_GATHER, self._tell_changes)
        self._changed.add(game_id)

    def beat(self) -> None:
        """Shows that this process lives, and forgets the sockets of those that do not."""
        self._announce({})
        for name, process in list(self._others.items()):
            if time.monotonic() - process.heard_at > SILENT_TOO_LONG_SECONDS:
                self._forget(name)

    def start_afresh(self) -> None:
        """Notices may have been missed. Each process is asked again when it is next heard."""
        for name in list(self._others):
            self._forget(name)

    def hear(self, name: str, notice: Mapping[str, Any]) -> None:
        if name not in self._others:
            self._others[name] = _Process()
            self._announce({"asks": True})
        process = self._others[name]
        process.heard_at = time.monotonic()
        if "asks" in notice:
            self._announce_rooms(self._watchers.games())
        for game_id, (seats, onlookers) in notice.get("rooms", {}).items():
            process.rooms[game_id] = (seats, onlookers)
            if not (seats or onlookers):
                del process.rooms[game_id]
            self._tell_pages(game_id)

    def _forget(self, name: str) -> None:
        for game_id in self._others.pop(name).rooms:
            self._tell_pages(game_id)

    def _own_room(self, game_id: str) -> Room:
        held = [watcher.seats for watcher in self._watchers.of(game_id)]
        return sorted({seat for seats in held for seat in seats or ()}), held.count(set())

    def _rooms(self, game_id: str) -> list[Room]:
        elsewhere = [process.rooms.get(game_id) for process in self._others.values()]
        return [self._own_room(game_id), *filter(None, elsewhere)]

    def _tell_pages(self, game_id: str) -> None:
        if pages := [watcher for watcher in self._watchers.of(game_id) if watcher.is_page]:
            self.tell(game_id, *pages)

    def _tell_changes(self) -> None:
        changed, self._changed = list(self._changed), set()
        for game_id in changed:
            self._tell_pages(game_id)
        self._announce_rooms(changed)

    def _announce_rooms(self, game_ids: list[str]) -> None:
        for first in range(0, len(game_ids), GAMES_A_NOTICE):
            some = game_ids[first : first + GAMES_A_NOTICE]
            self._announce({"rooms": {game_id: self._own_room(game_id) for game_id in some}})
