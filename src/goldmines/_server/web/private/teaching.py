"""The routes of the drill and the lessons. Neither stores anything."""

import asyncio

from fastapi import APIRouter, Response
from pydantic import Field

from goldmines._tables.teaching import drill, lessons

from ..answers import json_answer
from ..bodies import Body

MOST_MOVES_OF_A_TURN = 8


class DrillBody(Body):
    seed: int = Field(ge=0)
    gold: bool


class ExerciseBody(Body):
    lesson: str
    exercise: str
    moves: list[str] = Field(max_length=MOST_MOVES_OF_A_TURN)


def teaching_routes() -> APIRouter:
    router = APIRouter(prefix="/page")

    @router.post("/drill")
    async def ask(body: DrillBody) -> Response:
        return json_answer(await asyncio.to_thread(drill.question, body.seed, body.gold))

    @router.get("/lessons")
    async def list_lessons() -> Response:
        return json_answer(lessons.contents())

    @router.post("/lessons")
    async def play(body: ExerciseBody) -> Response:
        return json_answer(await asyncio.to_thread(lessons.played, **body.model_dump()))

    return router
