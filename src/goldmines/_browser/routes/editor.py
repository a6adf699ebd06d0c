"""The position editor, whose every request brings the whole position with it."""

from goldmines._tables.editing.shown import edited
from goldmines._tables.json_text import Json

from .request import Request, Routes

routes = Routes()


@routes.at("POST /page/positions/edit")
async def edit(request: Request) -> Json:
    return edited(**request.body)
