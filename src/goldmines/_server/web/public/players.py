"""The public routes for players. Their docstrings are the reference at /docs."""

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response

from ...club.players import add_device, add_player, player_with
from ..answers import json_answer
from ..bodies import Body, Name
from ..services import Services
from .shapes import BODY_ERRORS, Shape, documented


class PlayerBody(Body):
    name: Name
    """Letter case, spacing and Unicode forms tell no two names apart."""


class NewPlayer(Shape):
    id: str
    """Public."""
    token: str
    """The secret of the player's first device. It also acts for each of their seats."""


class Profile(Shape):
    name: str
    rating: float
    games: int
    """How many were rated."""


def player_routes(services: Services) -> APIRouter:
    router = APIRouter()

    @router.post(
        "/api/players", **documented(NewPlayer, 201, *BODY_ERRORS, "name_taken", "too_many_players")
    )
    async def create_a_player(body: PlayerBody, request: Request) -> Response:
        """The token is told only this once."""

        def register(connection: sa.Connection) -> dict[str, str]:
            player = add_player(connection, body.name)
            return {"id": player.id, "token": add_device(connection, player.id, "")}

        services.check_names(body.name)
        services.new_players.spend(request.scope)
        return json_answer(await services.store.write(register), 201)

    @router.get("/api/players/{id}", **documented(Profile, 200, "player_not_found"))
    async def look_at_a_player(id: str) -> Response:
        """It needs no token."""
        player = await services.store.read(player_with, id)
        return json_answer({"name": player.name, "rating": 0, "games": 0})

    return router
