"""The scorekeeper, whose every request brings the whole game with it."""

from goldmines._tables.json_text import Json
from goldmines._tables.scorekeeping.kept import KeptGame, correct, enter, finished_table, record_of

from .request import Request, Routes

routes = Routes()


@routes.at("POST /page/scorekeeper/position")
async def show(request: Request) -> Json:
    entry = {"facing": 0} | request.body
    return enter(KeptGame.of(entry.pop("game")), **entry)


@routes.at("POST /page/scorekeeper/correction")
async def try_correction(request: Request) -> Json:
    body = request.body
    return correct(KeptGame.of(body["game"]), KeptGame.of(body["corrected"]), body["resume"])


@routes.at("POST /page/scorekeeper/record")
async def record(request: Request) -> Json:
    return record_of(KeptGame.of(request.body))


@routes.at("POST /page/scorekeeper/games")
async def store(request: Request) -> Json:
    return await request.start(finished_table(KeptGame.of(request.body)))
