"""The page's routes for the server's owner, whose key `goldmines owner` makes."""

import logging
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import Field

from goldmines._tables.errors import refusal
from goldmines._tables.model.tokens import logged_id, new_token

from ...club import codes, owner, personal_data
from ...club.events.store import latest
from ...club.own_games import seated_since
from ...club.players import player_with
from ..answers import json_answer
from ..bodies import Body
from ..services import Services
from ..tokens import RawBearer

logger = logging.getLogger(__name__)


class InvitationBody(Body):
    people: int = Field(ge=1, le=1000)


class SearchBody(Body):
    name: Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


def owner_routes(services: Services) -> APIRouter:
    store, games = services.store, services.games

    async def check_owner(key: Annotated[str | None, Depends(RawBearer("owner"))]) -> None:
        """The key has 160 bits, so guesses need no limit."""
        if await store.read(codes.find_code, key or "", codes.OWNER) is None:
            raise refusal("not_the_owner")

    router = APIRouter(prefix="/page/owner", dependencies=[Depends(check_owner)])

    @router.get("/invitations")
    async def list_invitations() -> Response:
        return json_answer(await store.read(owner.invitations))

    @router.post("/invitations")
    async def invite(body: InvitationBody) -> Response:
        make = partial(codes.add_code, kind=codes.INVITATION, uses_left=body.people)
        return json_answer({"code": await store.write(make)}, 201)

    @router.delete("/invitations/{id}")
    async def withdraw_invitation(id: str) -> Response:
        await store.write(owner.withdraw_invitation, id)
        return json_answer({})

    @router.post("/players")
    async def find_players(body: SearchBody) -> Response:
        return json_answer(await store.read(owner.find_players, body.name))

    @router.get("/players/{id}/games")
    async def list_games(id: str) -> Response:
        await store.read(player_with, id)
        found = (await store.read(seated_since, id, 0))[: owner.MOST_LISTED]
        return json_answer(await services.summaries.of([game["id"] for game in found]))

    @router.post("/players/{id}/code")
    async def rescue(id: str) -> Response:
        code = await store.write(owner.rescue_code, id)
        logger.info("The owner has made a code for player %s", id)
        return json_answer({"code": code}, 201)

    @router.delete("/players/{id}")
    async def remove_player(id: str) -> Response:
        await store.read(player_with, id)
        await personal_data.erase(store, games, id)
        return json_answer({})

    @router.delete("/games/{id}")
    async def remove_game(id: str) -> Response:
        await games.remove(id)
        return json_answer({})

    @router.get("/events")
    async def list_events() -> Response:
        return json_answer(await store.read(latest))

    @router.post("/events/{id}/key")
    async def take_event_over(id: str) -> Response:
        """A lost key cannot be recovered from its hash, so it is replaced."""
        new = new_token()
        await services.events.change(id, lambda event: event.with_organiser(new))
        logger.info("The owner has taken event %s over", logged_id(id))
        return json_answer({"token": new}, 201)

    @router.delete("/events/{id}")
    async def remove_event(id: str) -> Response:
        await services.events.delete(id)
        return json_answer({})

    return router
