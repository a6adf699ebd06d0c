"""The routes for positions that belong to no stored game, and for the analysis board."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import Field

from goldmines._tables.coaching.lines import chance_of_feature
from goldmines._tables.studying.opening import open_file, open_table
from goldmines._tables.studying.playing import play_on
from goldmines._tables.studying.thinking import (
    GLANCE_SECONDS,
    MOST_SECONDS,
    outcome_worths,
    ranked_turns,
)
from goldmines._tables.views.positions import game_at, shown_position

from ...coaching.thinkers import Thinkers
from ..answers import json_answer
from ..bodies import MOST_SEATS, Body
from ..rate_limiter import RateLimiter
from ..services import Services
from .coach import Count, Moves
from .scorekeeper import PlayerBody

MAX_LINE_BYTES = 128 * 1024


class ReachedBody(Body):
    position: str
    moves: list[str] = Field(default=[])


class ViewBody(ReachedBody):
    seats: list[PlayerBody] = Field(default=[], max_length=MOST_SEATS)


class PlayBody(ViewBody):
    then: Moves


class FeatureBody(ReachedBody):
    feature: Count


class TurnsBody(ReachedBody):
    played: Moves = Field(default=[])
    seconds: float = Field(gt=0, le=MOST_SECONDS)


class OutcomesBody(ReachedBody):
    outcomes: list[str]


class PlaceBody(Body):
    moves: Count


def study_routes(services: Services) -> APIRouter:
    # One thread each, apart from the games' bots and hints. A first answer waits for no long one.
    quick, slow = Thinkers(), Thinkers(share=1 / 8)
    limits = services.limits
    analyses = RateLimiter("too_many_requests", limits.analysis_burst, limits.analyses_per_second)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        try:
            yield
        finally:
            quick.stop()
            slow.stop()

    router = APIRouter(prefix="/page", lifespan=lifespan)

    @router.post("/positions/view")
    async def show(body: ViewBody) -> Response:
        return json_answer(await asyncio.to_thread(shown_position, **body.model_dump()))

    @router.post("/positions/play")
    async def play(body: PlayBody) -> Response:
        return json_answer(await asyncio.to_thread(play_on, **body.model_dump()))

    @router.post("/positions/chance")
    async def chance_of_finishing(body: FeatureBody, request: Request) -> Response:
        analyses.spend(request.scope)
        game = await asyncio.to_thread(game_at, body.position, body.moves)
        return json_answer(await quick.run(chance_of_feature, game, body.feature))

    @router.post("/positions/turns")
    async def rank_turns(body: TurnsBody, request: Request) -> Response:
        analyses.spend(request.scope)
        thinkers = quick if body.seconds <= GLANCE_SECONDS else slow
        return json_answer(await thinkers.run(ranked_turns, **body.model_dump()))

    @router.post("/positions/outcomes")
    async def weigh_outcomes(body: OutcomesBody, request: Request) -> Response:
        analyses.spend(request.scope)
        return json_answer(await quick.run(outcome_worths, **body.model_dump()))

    @router.post("/studies")
    async def open_study(request: Request) -> Response:
        analyses.spend(request.scope)
        return json_answer(await quick.run(open_file, await request.body()))

    @router.post("/games/{id}/study")
    async def study_a_game(id: str, body: PlaceBody, request: Request) -> Response:
        analyses.spend(request.scope)
        return json_answer(await quick.run(open_table, await services.games.get(id), body.moves))

    return router
