"""Starting, playing and looking back at games."""

from collections.abc import Callable

from goldmines._tables.changes import moves, seats, social
from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json
from goldmines._tables.model import seating
from goldmines._tables.model.history import table_after
from goldmines._tables.model.table import Table
from goldmines._tables.views.records import preview, record_of
from goldmines._tables.views.social import own_next_tile
from goldmines._tables.views.survey import survey
from goldmines._tables.views.view import summary, view

from .request import Request, Routes

routes = Routes()


@routes.at("POST /page/games")
async def create(request: Request) -> Json:
    return await request.start(seating.table_for(request.body))


@routes.at("POST /page/guided-games")
async def create_guided(request: Request) -> Json:
    return await request.start(seating.guided_table())


@routes.at("POST /page/records/preview")
async def preview_record(request: Request) -> Json:
    return preview(seating.read_record(request.content))


@routes.at("POST /page/records")
async def open_record(request: Request) -> Json:
    game, players = seating.read_record(request.content), request.query["seats"]
    if request.query.get("ended") == "true":
        game = seating.ended_there(game)
    return await request.start(seating.opened_table(game, players.split(","), request.token))


@routes.at("POST /page/games/{id}/rematch")
async def rematch(request: Request) -> Json:
    table = await request.games.change(request.id, lambda t: social.offer_rematch(t, request.token))
    await request.start(seating.Seated(seating.rematch_table(table), []))
    return {"id": table.rematch}


@routes.at("DELETE /page/games/{id}")
async def delete(request: Request) -> Json:
    await request.games.delete(request.id)
    return {}


@routes.at("POST /page/summaries")
async def summaries(request: Request) -> list[Json]:
    found = []
    for game_id in request.body["ids"]:
        with skipped_if_refused():
            found.append(summary(await request.games.get(game_id)))
    return found


@routes.at("GET /api/games/{id}")
async def look(request: Request) -> Json:
    return view(await request.table())


@routes.at("GET /api/games/{id}/record")
async def record(request: Request) -> Json:
    return record_of(await request.table())


@routes.at("GET /api/games/{id}/next-tile")
async def next_tile(request: Request) -> Json:
    return own_next_tile(await request.table(), request.token)


@routes.at("GET /page/games/{id}/view")
async def earlier_view(request: Request) -> Json:
    return view(await _earlier(request))


@routes.at("GET /page/games/{id}/survey")
async def earlier_survey(request: Request) -> Json:
    return survey(await _earlier(request))


@routes.at("POST /page/games/{id}/moves")
async def make_a_move(request: Request) -> Json:
    return await _change(
        request, lambda t: moves.play(t, t.seat_of(request.token), **request.body, by_page=True)
    )


@routes.at("POST /page/games/{id}/undo")
async def agree_to_undo(request: Request) -> Json:
    return await _change(
        request, lambda t: moves.agree_to_undo(t, t.held_by(request.token), **request.body)
    )


@routes.at("POST /api/games/{id}/resignation")
async def resign(request: Request) -> Json:
    return await _change(request, lambda t: seats.resign(t, t.seat_of(request.token)))


async def _earlier(request: Request) -> Table:
    return table_after(await request.table(), int(request.query["moves"]))


async def _change(request: Request, step: Callable[[Table], Table]) -> Json:
    return view(await request.games.change(request.id, step))
