"""Putting a game into a backup, and restoring one from it."""

from goldmines._tables.backup import checked_keeping, portable, read_entry, restore
from goldmines._tables.coaching.review import Review
from goldmines._tables.json_text import Json

from .request import Request, Routes

routes = Routes()


class _Shelf:
    def __init__(self, request: Request) -> None:
        self._reviews = request.reviews
        self.get = request.games.get
        self.add = request.games.add
        self.change = request.games.change
        self.review = request.reviews.load

    async def adopt(self, game_id: str, review: Review) -> None:
        await self._reviews.change(game_id, lambda old: old if old.is_taken_care_of else review)


@routes.at("GET /page/games/{id}/backup")
async def back_up(request: Request) -> Json:
    table, review = await request.table(), await request.reviews.load(request.id)
    return {"table": portable(table, review, request.token)}


@routes.at("POST /page/backup/game")
async def restore_game(request: Request) -> Json:
    return await restore(read_entry(request.content), _Shelf(request))


@routes.at("POST /page/backup/kept")
async def check_kept_game(request: Request) -> Json:
    return checked_keeping(request.content)
