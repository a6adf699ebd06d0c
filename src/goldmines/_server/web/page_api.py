"""The routes that only the page uses. They may change in any release."""

import asyncio
import re
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from goldmines import Game, RecordError
from goldmines._library.records import MAX_RECORD_BYTES, from_bytes

from ..errors import Refusal, refusal
from ..games import Games
from ..history import position_after
from ..seating import Seated, guided_table, new_table, opened_table, seats_of
from ..survey import survey
from ..table import Options, Seat, Table
from ..view import Json, seat_json, summary, view
from .answers import created_answer, json_answer
from .bodies import IdsBody, PageGameBody, VersionBody, bearer_token, read_body, read_bytes


def page_routes(games: Games) -> APIRouter:
    router = APIRouter(prefix="/page")

    async def start(seated: Seated) -> Response:
        await games.add(seated.table)
        return created_answer(seated)

    @router.post("/games")
    async def create(request: Request) -> Response:
        body = await read_body(request, PageGameBody)
        return await start(
            new_table(
                [Seat(seat.colour, seat.name, seat.bot) for seat in body.seats],
                Options(body.show_projected, body.show_remaining),
                first=body.first,
                expansions=body.expansions,
                farmers=body.farmers,
                tiny_city=body.tiny_city,
            )
        )

    @router.post("/guided-games")
    async def create_guided() -> Response:
        return await start(guided_table())

    @router.post("/records/preview")
    async def preview_record(request: Request) -> Response:
        game = await _read_record(request)
        seats = [seat_json(seat) for seat in seats_of(game)]
        return json_answer({"seats": seats, "scores": game.scores, "is_over": game.is_over})

    @router.post("/records")
    async def open_record(request: Request, seats: str = "") -> Response:
        bots = [None if seat == "person" else seat for seat in seats.split(",")]
        return await start(opened_table(await _read_record(request), bots))

    @router.post("/summaries")
    async def summaries(request: Request) -> Response:
        found: list[Json] = []
        for game_id in (await read_body(request, IdsBody)).ids:
            try:
                found.append(summary(await games.get(game_id)))
            except Refusal as error:
                if error.code == "storage_failed":
                    raise
        return json_answer(found)

    @router.get("/games/{id}/view")
    async def earlier_view(id: str, moves: str = "") -> Response:
        return json_answer(view(_earlier(await games.get(id), moves)))

    @router.get("/games/{id}/survey")
    async def earlier_survey(id: str, moves: str = "") -> Response:
        return json_answer(survey(_earlier(await games.get(id), moves)))

    @router.post("/games/{id}/undo")
    async def undo(id: str, request: Request) -> Response:
        body = await read_body(request, VersionBody)
        return json_answer(view(await games.undo(id, bearer_token(request), body.version)))

    @router.post("/games/{id}/rematch")
    async def rematch(id: str, request: Request) -> Response:
        return json_answer({"id": (await games.rematch(id, bearer_token(request))).id}, 201)

    @router.delete("/games/{id}")
    async def delete(id: str, request: Request) -> Response:
        await games.delete(id, bearer_token(request))
        return json_answer({})

    return router


async def _read_record(request: Request) -> Game:
    data = await read_bytes(request, MAX_RECORD_BYTES)
    try:
        return await asyncio.to_thread(from_bytes, data)
    except RecordError as error:
        raise Refusal(422, error.code, str(error), error.params) from error


def _earlier(table: Table, moves: str) -> Table:
    """The table after so many moves. An undo may have left fewer, and then they all count."""
    if not re.fullmatch(r"[0-9]{1,6}", moves):
        raise refusal("bad_request", field="moves", reason="should be a number of moves")
    return replace(table, game=position_after(table.game, int(moves)))
