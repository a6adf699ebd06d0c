"""The page's routes to the coach."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import Field

from goldmines._tables.coaching import lines, practice
from goldmines._tables.coaching.help import check_over, hint_for
from goldmines._tables.coaching.progress import progress_in
from goldmines._tables.coaching.report import puzzles_in, report, verdict_on_answer
from goldmines._tables.coaching.review import Review
from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json
from goldmines._tables.model.table import Table

from ...coaching.runner import ReviewRunner
from ...coaching.store import ReviewStore
from ...coaching.thinkers import Thinkers
from ...storage import in_thread
from ..answers import json_answer
from ..bodies import Body, Bot, IdsBody, VersionBody
from ..services import Services
from ..tokens import Token

Count = Annotated[int, Field(ge=0)]
Moves = Annotated[list[str], Field(max_length=100)]


class LineBody(Body):
    moves: Count
    then: Moves = Field(default=[])


class FeatureBody(LineBody):
    feature: Count


class TryBody(Body):
    moves: Count
    player: Count
    bot: Bot


class AnswerBody(Body):
    turn: Count
    player: Count | None = None
    moves: Moves = Field(min_length=1)


class PracticeBody(Body):
    id: str
    moves: Moves


def coach_routes(services: Services) -> APIRouter:
    games, reviews, thinkers = services.games, ReviewStore(services.store), Thinkers()
    runner = ReviewRunner(services.store, reviews)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        runner.start()
        try:
            yield
        finally:
            thinkers.stop()
            await asyncio.to_thread(runner.stop)

    router = APIRouter(prefix="/page", lifespan=lifespan)

    async def review_answer(table: Table) -> Response:
        return json_answer(report(table, await in_thread(reviews.load, table.id)))

    async def of_each(ids: list[str], read: Callable[[Table, Review], Json]) -> Response:
        found: list[Json] = []
        for game_id in ids:
            with skipped_if_refused():
                found.append(read(await games.get(game_id), await in_thread(reviews.load, game_id)))
        return json_answer(found)

    @router.get("/games/{id}/review")
    async def read_review(id: str) -> Response:
        return await review_answer(await games.get(id))

    @router.post("/games/{id}/review")
    async def ask_for_review(id: str) -> Response:
        table = await games.get(id)
        check_over(table)  # Before it is queued.
        await in_thread(reviews.ask, id)
        runner.wake()
        return await review_answer(table)

    @router.delete("/games/{id}/review")
    async def cancel_review(id: str) -> Response:
        table = await games.get(id)
        await in_thread(reviews.cancel, id)
        return await review_answer(table)

    @router.post("/games/{id}/line")
    async def show_line(id: str, body: LineBody) -> Response:
        table = await games.get(id)
        return json_answer(lines.shown_line(table, body.moves, body.then))

    @router.post("/games/{id}/try")
    async def try_a_line(id: str, body: TryBody, request: Request) -> Response:
        table = await games.get(id)
        seated = lines.tried_against(table, body.moves, body.player, body.bot)
        return await services.start(request, seated)

    @router.post("/games/{id}/chance")
    async def chance_of_finishing(id: str, body: FeatureBody) -> Response:
        table = await games.get(id)
        asked = table, body.moves, body.then, body.feature
        return json_answer(await thinkers.run(lines.chance_of_finishing, *asked))

    @router.post("/games/{id}/hint")
    async def give_hint(id: str, body: VersionBody, tokens: Token) -> Response:
        table = await games.get(id)
        seats = table.held_by(tokens)
        return json_answer(await thinkers.run(hint_for, table, seats, body.version))

    @router.post("/puzzles")
    async def list_puzzles(body: IdsBody) -> Response:
        return await of_each(body.ids, puzzles_in)

    @router.post("/games/{id}/answer")
    async def answer_puzzle(id: str, body: AnswerBody) -> Response:
        table = await games.get(id)
        review = await in_thread(reviews.load, id)
        answer = body.turn, body.player, body.moves
        verdict = await thinkers.run(verdict_on_answer, table, review, *answer)
        return json_answer(verdict)

    @router.post("/practice/progress")
    async def read_progress(body: IdsBody) -> Response:
        return await of_each(body.ids, progress_in)

    @router.get("/practice/puzzles")
    async def list_library() -> Response:
        return json_answer(practice.listed_puzzles())

    @router.post("/practice/line")
    async def show_library_line(body: PracticeBody) -> Response:
        return json_answer(await asyncio.to_thread(practice.puzzle_line, body.id, body.moves))

    @router.post("/practice/answer")
    async def answer_library_puzzle(body: PracticeBody) -> Response:
        return json_answer(await thinkers.run(practice.puzzle_verdict, body.id, body.moves))

    return router
