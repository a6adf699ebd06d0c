"""The drill and the lessons."""

from goldmines._tables.json_text import Json
from goldmines._tables.teaching import drill, lessons

from .request import Request, Routes

routes = Routes()


@routes.at("POST /page/drill")
async def ask(request: Request) -> Json:
    return drill.question(**request.body)


@routes.at("GET /page/lessons")
async def list_lessons(_request: Request) -> Json:
    return lessons.contents()


@routes.at("POST /page/lessons")
async def play(request: Request) -> Json:
    return lessons.played(**request.body)
