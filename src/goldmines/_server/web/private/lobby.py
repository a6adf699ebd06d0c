"""The page's routes for finding a game, and for ratings."""

from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Query, Request, Response

from goldmines._tables.changes.seats import decline
from goldmines._tables.json_text import Json

from ...club import ladder, lobby, quick_pairing
from ..answers import json_answer
from ..bodies import Body, Name
from ..services import Services
from ..tokens import CurrentPlayer, PlayerOrGuest

_MOST = 2**31 - 1  # An integer column holds no more.


class SeekBody(Body):
    pace: Literal["fast", "usual"]


class SearchBody(Body):
    name: Name


def lobby_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page")
    store = services.store

    @router.get("/lobby")
    async def show_lobby(reader: PlayerOrGuest) -> Response:
        attended = services.presence.attended()

        def read(connection: sa.Connection) -> Json:
            pools = quick_pairing.pools(connection)
            return lobby.lobby(connection, reader, attended) | {"pools": pools}

        return json_answer(await store.read(read))

    @router.get("/lobby/challenges")
    async def list_challenges(player: CurrentPlayer) -> Response:
        return json_answer(await store.read(lobby.challenges_to, player))

    @router.delete("/games/{id}/challenge")
    async def decline_challenge(id: str, player: CurrentPlayer) -> Response:
        return services.view_answer(
            await services.games.change(id, lambda t: decline(t, player.id))
        )

    @router.post("/lobby/seek")
    async def seek(body: SeekBody, player: CurrentPlayer, request: Request) -> Response:
        services.new_games.spend(request.scope)
        return json_answer(await store.write(quick_pairing.begin, player, body.pace))

    @router.put("/lobby/seek")
    async def seek_on(player: CurrentPlayer) -> Response:
        return json_answer(await store.write(quick_pairing.carry_on, player))

    @router.delete("/lobby/seek")
    async def stop_seeking(player: CurrentPlayer) -> Response:
        return json_answer(await store.write(quick_pairing.cancel, player))

    @router.get("/ladder")
    async def show_ladder(
        reader: PlayerOrGuest, skip: Annotated[int, Query(ge=0, le=_MOST)] = 0
    ) -> Response:
        return json_answer(await store.read(ladder.ladder, skip, reader))

    @router.post("/ladder/search")
    async def find_players(body: SearchBody) -> Response:
        services.check_names(body.name)
        return json_answer(await store.read(ladder.search, body.name))

    @router.get("/profiles/{id}")
    async def show_profile(
        id: str, reader: PlayerOrGuest, below: Annotated[int | None, Query(ge=0, le=_MOST)] = None
    ) -> Response:
        return json_answer(await store.read(ladder.profile, id, below, reader and reader.id))

    @router.get("/games/{id}/ratings")
    async def show_rating_changes(id: str) -> Response:
        return json_answer(await store.read(ladder.result_of, id))

    return router
