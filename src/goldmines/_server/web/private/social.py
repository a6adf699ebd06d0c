"""The page's routes for what passes between players: seats, undo, chat."""

import time
from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic import Field

from goldmines._tables.changes import moves, seats, social
from goldmines._tables.model.seating import rematch_table
from goldmines._tables.model.table import Table
from goldmines._tables.views.social import place_of

from ...club.players import player_with
from ..answers import json_answer
from ..bodies import MOST_SEATS, Body, Bot, JoinBody, MoveBody, VersionBody
from ..services import Services
from ..tokens import PlayerOrGuest, Token


class OwnTokenBody(JoinBody):
    token: str = Field(pattern=r"^[A-Za-z0-9_-]{32,64}$")
    """The page makes it, so that a lost answer loses no seat."""


class BotBody(Body):
    bot: Bot


class SeatNumberBody(Body):
    seat: int = Field(ge=0, lt=MOST_SEATS)


class ChatBody(Body):
    text: str


def social_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page/games/{id}")
    games = services.games

    async def change(
        id: str, tokens: str | None, step: Callable[[Table, set[int]], Table]
    ) -> Response:
        table = await games.change(id, lambda table: step(table, table.held_by(tokens)))
        return services.view_answer(table)

    @router.post("/moves")
    async def make_a_move(id: str, body: MoveBody, token: Token) -> Response:
        table = await games.change(
            id, lambda t: moves.play(t, t.seat_of(token), body.move, body.version, by_page=True)
        )
        return services.view_answer(table)

    @router.post("/seat")
    async def sit_down(id: str, body: OwnTokenBody, player: PlayerOrGuest, own: Token) -> Response:
        if player:
            table = await games.change(
                id,
                lambda t: seats.seat_player(
                    t, player.id, player.name, body.colour, by_page=True, rated=body.rated
                ),
            )
            return json_answer(place_of(table, own))
        services.check_names(body.name)
        table = await games.change(
            id, lambda t: seats.sit_down(t, body.token, body.name, body.colour, by_page=True)
        )
        return json_answer(place_of(table, body.token))

    @router.get("/seat")
    async def own_seat(id: str, token: Token) -> Response:
        return json_answer(place_of(await games.get(id), token))

    @router.delete("/seat")
    async def stand_up(id: str, tokens: Token) -> Response:
        return await change(id, tokens, seats.stand_up)

    @router.post("/bots")
    async def seat_bot(id: str, body: BotBody, tokens: Token) -> Response:
        return await change(id, tokens, lambda table, held: seats.seat_bot(table, held, body.bot))

    @router.post("/removal")
    async def remove(id: str, body: SeatNumberBody, tokens: Token) -> Response:
        return await change(id, tokens, lambda table, held: seats.remove(table, body.seat, held))

    @router.post("/stand-in")
    async def hand_to_bot(id: str, body: SeatNumberBody, tokens: Token) -> Response:
        def step(table: Table, held: set[int]) -> Table:
            return seats.hand_to_bot(
                table, body.seat, held, services.presence.seats(id), time.time()
            )

        return await change(id, tokens, step)

    @router.delete("/stand-in")
    async def take_back(id: str, body: SeatNumberBody, tokens: Token) -> Response:
        return await change(id, tokens, lambda table, held: seats.take_back(table, body.seat, held))

    @router.post("/undo")
    async def agree_to_undo(id: str, body: VersionBody, tokens: Token) -> Response:
        return await change(id, tokens, lambda t, held: moves.agree_to_undo(t, held, body.version))

    @router.post("/undo/refusal")
    async def refuse_undo(id: str, body: VersionBody, tokens: Token) -> Response:
        return await change(id, tokens, lambda t, held: moves.refuse_undo(t, held, body.version))

    @router.post("/chat")
    async def say(id: str, body: ChatBody, tokens: Token) -> Response:
        longest = services.limits.chat_length
        return await change(id, tokens, lambda t, held: social.say(t, held, body.text, longest))

    @router.post("/rematch")
    async def rematch(id: str, tokens: Token, request: Request) -> Response:
        services.new_games.spend(request.scope)
        for seat in (await games.get(id)).seats:
            if seat.player:  # Nobody would come for one who is deleted.
                await services.store.read(player_with, seat.player)
        table = await games.change(id, lambda t: social.offer_rematch(t, tokens))
        await games.add(rematch_table(table))
        return json_answer({"id": table.rematch}, 201)

    return router
