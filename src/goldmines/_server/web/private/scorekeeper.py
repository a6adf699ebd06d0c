"""The scorekeeper's routes. Each request brings the whole game with it."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from goldmines._tables.scorekeeping.kept import KeptGame, correct, enter, finished_table, record_of

from ..answers import json_answer
from ..bodies import MOST_SEATS, Body, Colour, Name
from ..services import Services

MAX_BYTES = 64 * 1024
MOST_MOVES_OF_A_DRAFT = 8


class PlayerBody(Body):
    name: Name | None
    colour: Colour


class SetupBody(Body):
    seats: list[PlayerBody] = Field(min_length=2, max_length=MOST_SEATS)
    expansions: list[str]
    farmers: bool
    tiny_city: int


class KeptBody(Body):
    setup: SetupBody
    moves: list[str]
    ended: bool = False
    date: str | None = Field(default=None, pattern=r"^\d{4}-\d\d-\d\d$")

    def as_kept(self) -> KeptGame:
        return KeptGame.of(self.model_dump())


class PositionBody(Body):
    game: KeptBody
    facing: Literal[0, 90, 180, 270] = 0
    play: list[str] = Field(default=[], max_length=MOST_MOVES_OF_A_DRAFT)
    typed: str = ""


class CorrectionBody(Body):
    game: KeptBody
    corrected: KeptBody
    resume: int = Field(ge=0)


def scorekeeper_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page/scorekeeper")

    @router.post("/position")
    async def show(body: PositionBody) -> Response:
        services.check_names(*(seat.name for seat in body.game.setup.seats))
        kept = body.game.as_kept()
        return json_answer(await asyncio.to_thread(enter, kept, body.facing, body.play, body.typed))

    @router.post("/correction")
    async def try_correction(body: CorrectionBody) -> Response:
        kept, corrected = body.game.as_kept(), body.corrected.as_kept()
        return json_answer(await asyncio.to_thread(correct, kept, corrected, body.resume))

    @router.post("/record")
    async def record(body: KeptBody) -> Response:
        return json_answer(await asyncio.to_thread(record_of, body.as_kept()))

    @router.post("/games")
    async def store(body: KeptBody, request: Request) -> Response:
        services.check_names(*(seat.name for seat in body.setup.seats))
        seated = await asyncio.to_thread(finished_table, body.as_kept())
        return await services.start(request, seated)

    return router
