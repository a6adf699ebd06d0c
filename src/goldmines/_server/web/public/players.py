"""The public routes for players. Their docstrings are the reference at /docs."""

from fastapi import APIRouter, Request, Response

from goldmines._tables.errors import refusal

from ...club.players import player_with
from ...club.ratings import rating_of
from ...club.signing_in import register
from ..answers import json_answer
from ..bodies import Body, Code, Name
from ..services import Services
from .shapes import BODY_ERRORS, Shape, documented

_REFUSALS = ("name_taken", "code_unknown", "too_many_players", "too_many_guesses")


class PlayerBody(Body):
    name: Name
    """Letter case, spacing and Unicode forms tell no two names apart."""
    invitation: Code | None = None
    """The code from the server's owner. Only a server that is kept to its members needs one."""


class NewPlayer(Shape):
    id: str
    """Public."""
    token: str
    """The secret of the player's first device. It also acts for each of their seats."""


class Profile(Shape):
    name: str
    rating: int
    """A newcomer's is 1500."""
    games: int
    """How many were rated."""


def player_routes(services: Services) -> APIRouter:
    router = APIRouter()

    @router.post("/api/players", **documented(NewPlayer, 201, *BODY_ERRORS, *_REFUSALS))
    async def create_a_player(body: PlayerBody, request: Request) -> Response:
        """The token is told only this once."""
        services.check_names(body.name)
        services.new_players.spend(request.scope)
        if services.members_only and not body.invitation:
            raise refusal("members_only")
        invitation = body.invitation if services.members_only else None
        created = await services.store.write(
            register, services.caller(request), body.name, invitation
        )
        if created is None:
            raise refusal("code_unknown")
        return json_answer(created, 201)

    @router.get("/api/players/{id}", **documented(Profile, 200, "player_not_found"))
    async def look_at_a_player(id: str) -> Response:
        """It needs no token."""
        player = await services.store.read(player_with, id)
        rating = await services.store.read(rating_of, id)
        return json_answer({"name": player.name, "rating": round(rating.mu), "games": rating.games})

    return router
