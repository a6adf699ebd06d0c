"""Positions that belong to no stored game, and the analysis board."""

from goldmines._tables.coaching.lines import chance_of_feature
from goldmines._tables.json_text import Json
from goldmines._tables.studying.opening import open_file, open_table
from goldmines._tables.studying.playing import play_on
from goldmines._tables.studying.thinking import outcome_worths, ranked_turns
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


@routes.at("POST /page/positions/play")
async def play(request: Request) -> Json:
    return play_on(**request.body)


@routes.at("POST /page/positions/turns")
async def rank_turns(request: Request) -> Json:
    return ranked_turns(**request.body)


@routes.at("POST /page/positions/outcomes")
async def weigh_outcomes(request: Request) -> Json:
    return outcome_worths(**request.body)


@routes.at("POST /page/studies")
async def open_study(request: Request) -> Json:
    return open_file(request.content)


@routes.at("POST /page/games/{id}/study")
async def study_a_game(request: Request) -> Json:
    return open_table(await request.table(), request.body["moves"])
