"""The page's routes for a player's own affairs: devices, codes, games and data."""

import math
import time
from functools import partial
from typing import Annotated, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from pydantic import Field

from goldmines._tables.changes.players import claim
from goldmines._tables.errors import refusal, skipped_if_refused
from goldmines._tables.json_text import Json

from ...club import codes, devices, personal_data
from ...club.own_games import seated_since
from ...club.players import rename_player
from ...club.signing_in import sign_in
from ..answers import json_answer
from ..bodies import MOST_SEATS, Body, Code, Name
from ..services import Services
from ..tokens import CurrentPlayer, players_at

# A seat counts from before its commit, and the database has a clock of its own.
OVERLAP_SECONDS = 10


class CodeBody(Body):
    code: Code


class NameBody(Body):
    name: Name


class KindBody(Body):
    kind: Literal["device", "recovery"]


class ClaimsBody(Body):
    tokens: dict[str, Annotated[list[str], Field(max_length=MOST_SEATS)]] = Field(max_length=50)
    """By game."""


def own_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page")
    store, games = services.store, services.games

    @router.post("/devices")
    async def add_this_device(body: CodeBody, request: Request) -> Response:
        present = await players_at(request)
        signed_in = await store.write(sign_in, services.caller(request), body.code, present)
        if signed_in is None:
            raise refusal("code_unknown")
        return json_answer(signed_in, 201)

    @router.get("/me")
    async def show(player: CurrentPlayer) -> Response:
        def account(connection: sa.Connection) -> Json:
            return {
                "id": player.id,
                "name": player.name,
                "device": player.device,
                "devices": devices.devices_of(connection, player.id),
                "can_recover": codes.has_code(connection, codes.RECOVERY, player.id),
            }

        return json_answer(await store.read(account))

    @router.put("/me/name")
    async def rename(body: NameBody, player: CurrentPlayer) -> Response:
        services.check_names(body.name)
        return json_answer({"name": await store.write(rename_player, player.id, body.name)})

    @router.post("/me/codes")
    async def make_code(body: KindBody, player: CurrentPlayer) -> Response:
        def make(connection: sa.Connection) -> str:
            kind, uses = (codes.DEVICE, 1) if body.kind == "device" else (codes.RECOVERY, None)
            return codes.replace_code(
                connection, kind, player.id, made_by=player.device, uses_left=uses
            )

        return json_answer({"code": await store.write(make)}, 201)

    @router.delete("/me/devices/{id}")
    async def sign_out(id: str, player: CurrentPlayer) -> Response:
        await store.write(devices.sign_out, player, id)
        return json_answer({})

    @router.get("/me/games")
    async def list_games(player: CurrentPlayer, since: float = 0) -> Response:
        """The answer has the `since` for the next time."""
        if not math.isfinite(since):
            raise refusal("bad_request", field="since", reason="should be a Unix time")
        next_since = time.time() - OVERLAP_SECONDS
        if await store.read(devices.is_unseen, player.device):
            await store.write(devices.mark_seen, player.device)
        found = await store.read(seated_since, player.id, since)
        return json_answer({"name": player.name, "games": found, "since": next_since})

    @router.post("/me/games")
    async def claim_games(body: ClaimsBody, player: CurrentPlayer) -> Response:
        """A token that fits no seat is passed over, so that a retry is safe."""
        claimed = []
        for game_id, tokens in body.tokens.items():
            with skipped_if_refused():
                step = partial(claim, tokens=",".join(tokens), player=player.id, name=player.name)
                table = await games.change(game_id, step)
                claimed.append({"id": game_id, "players": [seat.player for seat in table.seats]})
        return json_answer(claimed)

    @router.get("/me/export")
    async def export(player: CurrentPlayer) -> Response:
        return json_answer(await personal_data.export(store, games, player.id))

    @router.delete("/me")
    async def delete(player: CurrentPlayer) -> Response:
        await personal_data.erase(store, games, player.id)
        return json_answer({})

    return router
