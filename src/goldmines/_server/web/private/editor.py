"""The position editor's route. Each request brings the whole position with it."""

import asyncio

from fastapi import APIRouter, Response

from goldmines._tables.editing.shown import edited

from ..answers import json_answer
from ..bodies import Body


class EditBody(Body):
    text: str
    edit: str = ""


def editor_routes() -> APIRouter:
    router = APIRouter(prefix="/page")

    @router.post("/positions/edit")
    async def edit(body: EditBody) -> Response:
        return json_answer(await asyncio.to_thread(edited, body.text, body.edit))

    return router
