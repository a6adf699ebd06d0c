"""The page's routes for putting a game into a backup, and for restoring one from it."""

import asyncio

from fastapi import APIRouter, Request, Response

from goldmines._tables.backup import checked_keeping, portable, read_entry, restore
from goldmines._tables.coaching.review import Review
from goldmines._tables.model.table import Table

from ...coaching.store import ReviewStore
from ...storage import in_thread
from ..answers import json_answer
from ..services import Services
from ..tokens import Token


class _Shelf:
    """A restored game counts against the same limits as any new one."""

    def __init__(self, services: Services, request: Request) -> None:
        self._services = services
        self._request = request
        self._reviews = ReviewStore(services.store)
        self.get = services.games.glance_at
        self.change = services.games.change

    async def add(self, table: Table) -> bool:
        self._services.check_names(*(seat.name for seat in table.seats))
        self._services.new_games.spend(self._request.scope)
        return await self._services.games.add(table)

    async def review(self, game_id: str) -> Review:
        return await in_thread(self._reviews.load, game_id)

    async def adopt(self, game_id: str, review: Review) -> None:
        await in_thread(self._reviews.adopt, game_id, review)


def backup_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page")

    @router.get("/games/{id}/backup")
    async def back_up(id: str, tokens: Token, request: Request) -> Response:
        shelf = _Shelf(services, request)
        return json_answer({"table": portable(await shelf.get(id), await shelf.review(id), tokens)})

    @router.post("/backup/game")
    async def restore_game(tokens: Token, request: Request) -> Response:
        entry = await asyncio.to_thread(read_entry, await request.body(), tokens)
        return json_answer(await restore(entry, _Shelf(services, request)))

    @router.post("/backup/kept")
    async def check_kept_game(request: Request) -> Response:
        return json_answer(await asyncio.to_thread(checked_keeping, await request.body()))

    return router
