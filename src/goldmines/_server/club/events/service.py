"""What the routes ask of events: their changes, with what follows for games, and their views."""

import asyncio
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from goldmines._tables.errors import Refusal

from ...fast_json import fast_json
from ...live.games import Games
from ...storage import Store
from . import store as stored
from .games import called_off, superseded
from .model import Event
from .views import event_view

_VIEWS_KEPT = 32


class Events:
    def __init__(self, store: Store, games: Games) -> None:
        self._store = store
        self._games = games
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        self._views: dict[str, tuple[int, str]] = {}
        """Every phone in the room asks for the same one. The longest unused comes first."""
        store.on_end.append(stored.record_result)

    async def add(self, event: Event) -> None:
        await self._store.write(stored.add, event)

    async def get(self, event_id: str) -> Event:
        return await self._store.read(stored.load, event_id)

    async def view_text(self, event_id: str, known_revision: int = -1) -> str:
        """`null` if the asker has the latest already."""
        revision = await self._store.read(stored.revision_of, event_id)
        if revision == known_revision:
            return "null"
        kept = self._views.pop(event_id, None)
        if kept is None or kept[0] != revision:
            event = await self.get(event_id)
            kept = event.revision, fast_json(event_view(event))
        self._views[event_id] = kept
        if len(self._views) > _VIEWS_KEPT:
            del self._views[next(iter(self._views))]
        return kept[1]

    async def change(self, event_id: str, step: stored.Step, by_organiser: bool = False) -> Event:
        # A rush of entries queues here, and not for the row's lock, which has little patience.
        async with self._turns.setdefault(event_id, asyncio.Lock()):
            change = await self._store.write(stored.change, event_id, step)
        await self._tell_games(change, by_organiser)
        return change.new

    async def organise(self, event_id: str, token: str | None, step: stored.Step) -> Event:
        """A change that only the organiser may make."""

        def checked(event: Event) -> Event:
            event.check_organiser(token)
            return step(event)

        return await self.change(event_id, checked, by_organiser=True)

    async def delete(self, event_id: str) -> None:
        change = await self._store.write(stored.delete, event_id)
        await self._tell_games(change, by_organiser=True)

    async def _tell_games(self, change: stored.Change, by_organiser: bool) -> None:
        for table in change.opened:
            self._games.announce(table)
        for game_id, result in superseded(change.old, change.new):
            with suppress(Refusal):  # If it stays open, it still counts for nothing.
                await self._games.change(
                    game_id, partial(called_off, result=result, by_organiser=by_organiser)
                )
