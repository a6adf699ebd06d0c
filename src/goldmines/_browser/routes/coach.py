"""Reviews, hints, puzzles and progress."""

from collections.abc import Callable

from goldmines._tables.coaching import lines, practice
from goldmines._tables.coaching.help import check_over, hint_for
from goldmines._tables.coaching.progress import progress_in
from goldmines._tables.coaching.report import puzzles_in, report, verdict_on_answer
from goldmines._tables.coaching.review import Review
from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json
from goldmines._tables.model.table import Table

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
    return await _of_each(request, puzzles_in)


@routes.at("POST /page/games/{id}/answer")
async def answer_puzzle(request: Request) -> Json:
    table, review = await request.table(), await request.reviews.load(request.id)
    body = request.body
    return verdict_on_answer(table, review, body["turn"], body.get("player"), body["moves"])


@routes.at("POST /page/practice/progress")
async def read_progress(request: Request) -> list[Json]:
    return await _of_each(request, progress_in)


@routes.at("GET /page/practice/puzzles")
async def list_library(request: Request) -> list[Json]:
    return practice.listed_puzzles()


@routes.at("POST /page/practice/line")
async def show_library_line(request: Request) -> Json:
    return practice.puzzle_line(**request.body)


@routes.at("POST /page/practice/answer")
async def answer_library_puzzle(request: Request) -> Json:
    return practice.puzzle_verdict(**request.body)


async def _of_each(request: Request, read: Callable[[Table, Review], Json]) -> list[Json]:
    found = []
    for game_id in request.body["ids"]:
        with skipped_if_refused():
            table = await request.games.get(game_id)
            found.append(read(table, await request.reviews.load(game_id)))
    return found
