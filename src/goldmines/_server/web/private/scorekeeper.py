"""The scorekeeper's routes. Each request brings the whole game with it."""

import asyncio
from collections import Counter
from dataclasses import asdict
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from goldmines import Game, IllegalMove, Move, RecordError
from goldmines._library.records import to_record
from goldmines._tables.errors import refusal, unplayable
from goldmines._tables.json_text import Json
from goldmines._tables.model.seating import Seated, game_for, seat_players
from goldmines._tables.model.table import Options, Seat, Table
from goldmines._tables.scorekeeping.correcting import Loss, carry_on
from goldmines._tables.scorekeeping.facing import unturned_move
from goldmines._tables.scorekeeping.position import position
from goldmines._tables.scorekeeping.turns import (
    between_turns,
    lay_forced_nugget,
    play_all,
    turns_of,
    without_undrawn,
)
from goldmines._tables.scorekeeping.typed import play_typed

from ..answers import json_answer
from ..bodies import MOST_SEATS, Body, Colour, Name, read_body
from ..services import Services

MAX_BYTES = 64 * 1024


class PlayerBody(Body):
    name: Name | None
    colour: Colour


class SetupBody(Body):
    seats: list[PlayerBody] = Field(min_length=2, max_length=MOST_SEATS)
    expansions: list[str]
    farmers: bool
    tiny_city: int


class KeptBody(Body):
    setup: SetupBody
    moves: list[str]
    ended: bool = False
    """Whether the table stopped with tiles left."""


class PositionBody(Body):
    game: KeptBody
    facing: Literal[0, 90, 180, 270] = 0
    play: list[str] = Field(default=[], max_length=2)
    typed: str = ""


class CorrectionBody(Body):
    game: KeptBody
    corrected: KeptBody
    """The game up to the end of the corrected turn."""
    resume: int = Field(ge=0)
    """How many of the first game's turns that replaces."""


def scorekeeper_routes(services: Services) -> APIRouter:
    router = APIRouter(prefix="/page/scorekeeper")

    @router.post("/position")
    async def show(request: Request) -> Response:
        body = await read_body(request, PositionBody, MAX_BYTES)
        services.check_names(*(seat.name for seat in body.game.setup.seats))
        return json_answer(await asyncio.to_thread(_position, body))

    @router.post("/correction")
    async def correct(request: Request) -> Response:
        body = await read_body(request, CorrectionBody, MAX_BYTES)
        return json_answer(await asyncio.to_thread(_correction, body))

    @router.post("/record")
    async def record(request: Request) -> Response:
        body = await read_body(request, KeptBody, MAX_BYTES)
        return json_answer(to_record(await asyncio.to_thread(_game, body)))

    @router.post("/games")
    async def store(request: Request) -> Response:
        body = await read_body(request, KeptBody, MAX_BYTES)
        services.check_names(*(seat.name for seat in body.setup.seats))
        return await services.start(request, await asyncio.to_thread(_seated, body))

    return router


def _game(kept: KeptBody) -> Game:
    game = game_for(_seats(kept), manual_draw=True, **kept.setup.model_dump(exclude={"seats"}))
    try:
        play_all(game, kept.moves)
    except RecordError as error:
        raise unplayable(error) from error
    return without_undrawn(game) if kept.ended else game


def _position(body: PositionBody) -> Json:
    game, stop = _game(body.game), None
    try:
        for move in body.play:
            game.play(unturned_move(Move.parse(move), body.facing))
    except IllegalMove as error:
        raise unplayable(error) from error
    if body.typed:
        game, stop = play_typed(game, body.typed, body.facing)
    if body.play:
        lay_forced_nugget(game)
    table = Table("", len(game.moves), _seats(body.game), Options(undo=False), game)
    return position(table, body.facing) | {"stop": stop and asdict(stop)}


def _correction(body: CorrectionBody) -> Json:
    game = _game(body.corrected)
    if not between_turns(game):
        raise refusal("bad_request", field="corrected", reason="its last turn is not finished")
    outcome = carry_on(game, turns_of(_game(body.game))[body.resume :])
    return {
        "moves": [str(move) for move in game.moves],
        "kept": outcome.kept,
        "changed_hands": outcome.changed_hands,
        "losses": [_loss(loss) for loss in outcome.losses],
    }


def _loss(loss: Loss) -> Json:
    return {"start": loss.turn.start, "part": loss.part, "why": loss.why, "at": loss.at}


def _seated(kept: KeptBody) -> Seated:
    game = _game(kept)
    if not game.is_over:
        raise refusal("bad_request", field="moves", reason="the game is not over")
    unused = Counter(_game(kept.model_copy(update={"ended": False})).remaining).elements()
    return seat_players(_seats(kept), Options(unused_tiles=" ".join(unused)), game)


def _seats(kept: KeptBody) -> tuple[Seat, ...]:
    return tuple(Seat(seat.colour, seat.name) for seat in kept.setup.seats)
