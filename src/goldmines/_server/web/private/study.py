"""The routes for positions that belong to no stored game, and for the analysis board."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Response
from pydantic import Field

from goldmines._tables.coaching.lines import chance_of_feature
from goldmines._tables.views.positions import game_at, shown_position

from ...coaching.thinkers import Thinkers
from ..answers import json_answer
from ..bodies import MOST_SEATS, Body
from ..services import Services
from .scorekeeper import PlayerBody

MAX_LINE_BYTES = 128 * 1024


class ReachedBody(Body):
    position: str
    moves: list[str] = Field(default=[])


class ViewBody(ReachedBody):
    seats: list[PlayerBody] = Field(default=[], max_length=MOST_SEATS)


class FeatureBody(ReachedBody):
    feature: int = Field(ge=0)


def study_routes(services: Services) -> APIRouter:
    thinkers = Thinkers()

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        try:
            yield
        finally:
            thinkers.stop()

    router = APIRouter(prefix="/page", lifespan=lifespan)

    @router.post("/positions/view")
    async def show(body: ViewBody) -> Response:
        return json_answer(await asyncio.to_thread(shown_position, **body.model_dump()))

    @router.post("/positions/chance")
    async def chance_of_finishing(body: FeatureBody) -> Response:
        game = await asyncio.to_thread(game_at, body.position, body.moves)
        return json_answer(await thinkers.run(chance_of_feature, game, body.feature))

    return router
