"""The public HTTP routes, which docs/http.md describes."""

from fastapi import APIRouter, Request, Response

from goldmines._library.records import to_record

from ..games import Games
from ..seating import new_table
from ..table import Options, Seat
from ..view import view
from .answers import created_answer, json_answer
from .bodies import GameBody, MoveBody, bearer_token, read_body


def api_routes(games: Games) -> APIRouter:
    router = APIRouter(prefix="/api/games")

    @router.post("")
    async def create(request: Request) -> Response:
        body = await read_body(request, GameBody)
        seats = [Seat(colour, seat.name, seat.bot) for colour, seat in enumerate(body.seats)]
        seated = new_table(seats, Options(), first=0, expansions=body.expansions)
        await games.add(seated.table)
        return created_answer(seated)

    @router.get("/{id}")
    async def look(id: str) -> Response:
        return json_answer(view(await games.get(id)))

    @router.post("/{id}/moves")
    async def move(id: str, request: Request) -> Response:
        body = await read_body(request, MoveBody)
        table = await games.play(id, bearer_token(request), body.move, body.version)
        return json_answer(view(table))

    @router.get("/{id}/record")
    async def record(id: str) -> Response:
        game = (await games.get(id)).game
        return json_answer(to_record(game, hide_undrawn=not game.is_over))

    return router
