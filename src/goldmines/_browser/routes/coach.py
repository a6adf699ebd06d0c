"""Reviews, hints and puzzles."""

from goldmines._tables.coaching import lines
from goldmines._tables.coaching.help import check_over, hint_for
from goldmines._tables.coaching.report import puzzles_in, report, verdict_on_answer
from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json

from .request import Request, Routes

routes = Routes()


@routes.at("GET /page/games/{id}/review")
async def read_review(request: Request) -> Json:
    table = await request.table()
    return report(table, await request.reviews.follow(table))


@routes.at("POST /page/games/{id}/review")
async def ask_for_review(request: Request) -> object:
    check_over(await request.table())
    await request.reviews.ask(request.id)
    return await read_review(request)


@routes.at("DELETE /page/games/{id}/review")
async def cancel_review(request: Request) -> object:
    await request.reviews.cancel(request.id)
    return await read_review(request)


@routes.at("POST /page/games/{id}/line")
async def show_line(request: Request) -> Json:
    return lines.shown_line(await request.table(), **request.body)


@routes.at("POST /page/games/{id}/try")
async def try_a_line(request: Request) -> Json:
    return await request.start(lines.tried_against(await request.table(), **request.body))


@routes.at("POST /page/games/{id}/chance")
async def chance_of_finishing(request: Request) -> Json:
    table, body = await request.table(), request.body
    return lines.chance_of_finishing(table, body["moves"], body.get("then", []), body["feature"])


@routes.at("POST /page/games/{id}/hint")
async def give_hint(request: Request) -> Json:
    table = await request.table()
    return hint_for(table, table.held_by(request.token), **request.body)


@routes.at("POST /page/puzzles")
async def list_puzzles(request: Request) -> list[Json]:
    found = []
    for game_id in request.body["ids"]:
        with skipped_if_refused():
            table = await request.games.get(game_id)
            found.append(puzzles_in(table, await request.reviews.load(game_id)))
    return found


@routes.at("POST /page/games/{id}/answer")
async def answer_puzzle(request: Request) -> Json:
    table, review = await request.table(), await request.reviews.load(request.id)
    body = request.body
    return verdict_on_answer(table, review, body["turn"], body.get("player"), body["moves"])
