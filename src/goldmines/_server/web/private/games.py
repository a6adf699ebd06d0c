"""The page's routes for starting, opening and looking back at games."""

import asyncio
import re
import time

from fastapi import APIRouter, Request, Response

from goldmines import Game
from goldmines._tables.changes.seats import check_may_delete
from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.model.history import table_after
from goldmines._tables.model.seating import ended_there, guided_table, opened_table, read_record
from goldmines._tables.model.table import Table
from goldmines._tables.views.records import preview
from goldmines._tables.views.survey import survey
from goldmines._tables.views.view import view

from ..answers import json_answer
from ..bodies import GameBody, IdsBody
from ..offers import table_asked_for
from ..services import Services
from ..tokens import PlayerToken, Token


def game_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page")
    games = services.games

    @router.post("/games")
    async def create(body: GameBody, given: PlayerToken, request: Request) -> Response:
        seated = await table_asked_for(services, body, given, by_page=True)
        return await services.start(request, seated)

    @router.post("/guided-games")
    async def create_guided(request: Request) -> Response:
        return await services.start(request, guided_table())

    @router.post("/records/preview")
    async def preview_record(request: Request) -> Response:
        return json_answer(preview(await _read_record(request)))

    @router.post("/records")
    async def open_record(
        token: Token, request: Request, seats: str = "", ended: bool = False
    ) -> Response:
        game = await _read_record(request)
        opener = token and token.partition(",")[0]  # Those of players follow it.
        seated = opened_table(ended_there(game) if ended else game, seats.split(","), opener)
        services.check_names(*(seat.name for seat in seated.table.seats))
        return await services.start(request, seated)

    @router.post("/summaries")
    async def summaries(body: IdsBody) -> Response:
        return json_answer(await services.summaries.of(body.ids))

    @router.get("/games/{id}/view")
    async def earlier_view(id: str, moves: str = "") -> Response:
        return json_answer(view(_earlier(await games.get(id), moves)))

    @router.get("/games/{id}/survey")
    async def earlier_survey(id: str, moves: str = "") -> Response:
        table = await games.recent(id)
        # A game that is watched here is kept up to date, so its latest position needs no read.
        if not (services.watchers.of(id) and moves == str(table.game._move_count)):
            table = await games.get(id)
        return json_answer(survey(_earlier(table, moves)))

    @router.delete("/games/{id}")
    async def delete(id: str, tokens: Token) -> Response:
        while True:  # A bot may move, or a guest sit down, between the check and the deletion.
            table = await games.get(id)
            check_may_delete(table, tokens, services.presence.seats(id), time.time())
            try:
                await games.delete(table)
            except Refusal as error:
                if error.code != "stale_version":
                    raise
            else:
                return json_answer({})

    return router


async def _read_record(request: Request) -> Game:
    return await asyncio.to_thread(read_record, await request.body())


def _earlier(table: Table, moves: str) -> Table:
    if not re.fullmatch(r"[0-9]{1,6}", moves):
        raise refusal("bad_request", field="moves", reason="should be a number of moves")
    return table_after(table, int(moves))
