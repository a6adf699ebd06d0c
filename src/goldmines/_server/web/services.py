"""Everything that the routes work with, and its life from start to stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import Request, Response

from goldmines._tables.changes.players import given_to
from goldmines._tables.errors import refusal
from goldmines._tables.json_text import json_text
from goldmines._tables.model.seating import Seated
from goldmines._tables.model.table import Table

from ..club.devices import still_signed_in
from ..club.events.service import Events
from ..club.ratings import count_result
from ..club.signing_in import Caller
from ..limits import Limits
from ..listening import Reach
from ..live.bot_seats import BotSeats
from ..live.games import Games
from ..live.presence import Presence
from ..live.summaries import Summaries
from ..live.upkeep import Upkeep, repeat
from ..live.watchers import Watchers
from ..push.notifier import Notifier
from ..storage import Store
from .answers import json_answer, json_text_answer
from .rate_limiter import RateLimiter, address_of
from .tokens import players_at


class Services:
    def __init__(self, store: Store, limits: Limits, reach: Reach) -> None:
        self.members_only = reach.members_only
        self.store = store
        self.limits = limits
        store.on_end.append(count_result)
        self.games = Games(store)
        self.events = Events(store, self.games)
        self.summaries = Summaries(store, self.games)
        self.watchers = Watchers(self.games)
        self.presence = Presence(self.watchers, store.notices.send)
        self.notifier = Notifier(store, self.games, self.presence, reach.public_url)
        self.requests = RateLimiter(
            "too_many_requests", limits.request_burst, limits.requests_per_second
        )
        self.new_games = RateLimiter(
            "too_many_games", limits.game_burst, limits.games_per_hour / 3600
        )
        self.new_players = RateLimiter(
            "too_many_players", limits.player_burst, limits.players_per_hour / 3600
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        bots = BotSeats(self.games, self.limits.bot_seconds)
        upkeep = Upkeep(self.store, self.games, bots, self.watchers, self.presence)
        tasks = {loop.create_task(upkeep.run())}

        tasks.add(loop.create_task(repeat(self._unseat_signed_out)))

        def hear(sender: str, notice: dict[str, Any]) -> None:
            self.presence.hear(sender, notice)
            if changed := self.watchers.behind(notice.get("revisions", {})):
                tasks.add(task := loop.create_task(upkeep.refresh(changed)))
                task.add_done_callback(tasks.discard)

        self.store.notices.listen(
            lambda *heard: loop.call_soon_threadsafe(hear, *heard),
            lambda: loop.call_soon_threadsafe(self.presence.start_afresh),
        )
        try:
            yield
        finally:
            self.store.notices.stop()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await bots.stop()
            await self.notifier.stop()

    async def _unseat_signed_out(self) -> None:
        """A socket that was open when its device was signed out becomes an onlooker's."""
        rooms = [(game, one) for game in self.watchers.games() for one in self.watchers.of(game)]
        if given := {device for _, watcher in rooms for device in watcher.devices}:
            gone = given - await self.store.read(still_signed_in, given)
            for game_id, watcher in rooms:
                if watcher.devices & gone:
                    watcher.devices, watcher.seats = set(), set()
                    if watcher.is_page:
                        watcher.post(json_text({"held": []}))
                    self.presence.changed(game_id)

    async def start(self, request: Request, seated: Seated) -> Response:
        """For the page. The seats go to the players who are signed in on it, if any are."""
        if players := await players_at(request):
            seated = given_to(seated, {token: (p.id, p.name) for token, p in players.items()})
        return await self.store_new(request, seated)

    async def store_new(self, request: Request, seated: Seated, **more: object) -> Response:
        """Answers with the game's id and tokens."""
        self.new_games.spend(request.scope)
        await self.games.add(seated.table)
        return json_answer({"id": seated.table.id, "tokens": seated.tokens, **more}, 201)

    def caller(self, request: Request) -> Caller:
        return Caller(address_of(request.scope), request.headers.get("user-agent", ""), self.limits)

    def view_answer(self, table: Table) -> Response:
        return json_text_answer(self.games.cache.view_text(table))

    def check_names(self, *names: str | None) -> None:
        if any(len(name or "") > self.limits.name_length for name in names):
            reason = f"names have at most {self.limits.name_length} characters"
            raise refusal("bad_request", field="name", reason=reason)
