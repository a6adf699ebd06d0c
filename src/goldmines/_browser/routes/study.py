"""Positions that belong to no stored game, and the analysis board."""

from goldmines._tables.coaching.lines import chance_of_feature
from goldmines._tables.json_text import Json
from goldmines._tables.views.positions import game_at, shown_position

from .request import Request, Routes

routes = Routes()


@routes.at("POST /page/positions/view")
async def show(request: Request) -> Json:
    return shown_position(**request.body)


@routes.at("POST /page/positions/chance")
async def chance_of_finishing(request: Request) -> Json:
    body = request.body
    return chance_of_feature(game_at(body["position"], body["moves"]), body["feature"])
