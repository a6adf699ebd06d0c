"""The public routes for events. Their docstrings are the reference at /docs."""

from functools import partial, reduce
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from goldmines._tables.errors import refusal
from goldmines._tables.model.table import Seat
from goldmines._tables.model.tokens import hash_token, new_game_id, new_token

from ...club.events import entries, rounds
from ...club.events.games import table_of
from ...club.events.model import Entrant, Event, Result
from ...club.events.views import pairing_view, round_view
from ...club.players import new_id, visible_name
from ..answers import json_answer, json_text_answer
from ..bodies import SettingsBody
from ..services import Services
from ..tokens import PLAYER_ERRORS, CurrentPlayer, PlayerOrGuest, RawBearer
from . import event_shapes as shapes
from .event_shapes import EventBody, GuestsBody, ResultBody
from .shapes import BODY_ERRORS, documented

OrganiserToken = Annotated[str | None, Depends(RawBearer("organiser"))]

_ORGANISER = ("event_not_found", "organiser_missing", "not_the_organiser")
_ENTRY = ("entries_closed", "event_full", "name_entered")
_ROUND = (*_ORGANISER, "table_not_found", "later_round_depends", "bad_request")
_PAIRING = ("result_missing", "event_over", "too_few_players", "no_pairing_left")


def event_routes(services: Services) -> APIRouter:
    router, events = APIRouter(prefix="/api/events"), services.events

    @router.post("", **documented(shapes.NewEvent, 201, *BODY_ERRORS, "too_many_games"))
    async def create_an_event(body: EventBody, request: Request) -> Response:
        """The token is told only this once. People enter and follow it at `/#/events/{id}`."""
        token = new_token()
        event = Event(
            id=new_game_id(),
            name=visible_name(body.name),
            format=body.format,
            play=body.play,
            settings=body.model_dump(include=set(SettingsBody.model_fields)),
            token_hash=hash_token(token),
            swiss_rounds=body.rounds,
            listed=body.listed,
        )
        table_of(event, [Seat(0), Seat(1)])  # Bad settings must not wait for the first round.
        services.new_games.spend(request.scope)
        await events.add(event)
        return json_answer({"id": event.id, "token": token}, 201)

    @router.get("/{id}", **documented(shapes.EventView, 200, "event_not_found"))
    async def look_at_an_event(id: str) -> Response:
        """It needs no token: whoever knows the id may follow it."""
        return json_text_answer(await events.view_text(id))

    @router.post(
        "/{id}/players",
        **documented(shapes.Entered, 201, "event_not_found", *PLAYER_ERRORS, *_ENTRY),
    )
    async def enter_an_event(id: str, player: CurrentPlayer) -> Response:
        """To enter again changes nothing, except that it undoes a withdrawal."""
        await events.change(id, lambda event: entries.enter(event, Entrant(player.id, player.name)))
        return json_answer({"players": [player.id]}, 201)

    @router.post(
        "/{id}/guests",
        **documented(shapes.Entered, 201, *BODY_ERRORS, *_ORGANISER, *_ENTRY, "guests_need_tables"),
    )
    async def enter_people_by_name(id: str, body: GuestsBody, token: OrganiserToken) -> Response:
        """For those at real tables who are no players on this server."""
        services.check_names(*body.names)
        guests = [Entrant(f"guest-{new_id()}", visible_name(name), True) for name in body.names]
        await events.organise(id, token, lambda event: reduce(entries.enter, guests, event))
        return json_answer({"players": [guest.id for guest in guests]}, 201)

    @router.delete(
        "/{id}/players/{player}",
        **documented(shapes.Entered, 200, *_ORGANISER, "not_entered", "event_over"),
    )
    async def withdraw(
        id: str, player: str, token: OrganiserToken, asker: PlayerOrGuest
    ) -> Response:
        """With either token. Their results stay, and they lose a game that is still open."""
        step = partial(entries.withdraw, player=player)
        is_own = asker is not None and asker.id == player
        await (events.change(id, step) if is_own else events.organise(id, token, step))
        return json_answer({"players": [player]})

    @router.post("/{id}/rounds", **documented(shapes.Round, 201, *_ORGANISER, *_PAIRING))
    async def pair_the_next_round(id: str, token: OrganiserToken) -> Response:
        """Online it opens the games too, in which each player's token moves for their seat."""
        event = await events.organise(id, token, rounds.pair_next)
        return json_answer(round_view(event, len(event.rounds)), 201)

    @router.delete(
        "/{id}/rounds/{round}", **documented(shapes.EventView, 200, *_ROUND, "too_many_games")
    )
    async def take_a_round_back(
        id: str, round: int, token: OrganiserToken, request: Request
    ) -> Response:
        """Only the last one. Its pairings and results are lost."""
        services.new_games.spend(request.scope)  # Or else one event could open games without end.
        await events.organise(id, token, lambda event: rounds.take_back(event, round))
        return json_text_answer(await events.view_text(id))

    @router.put(
        "/{id}/rounds/{round}/tables/{table}",
        **documented(shapes.Pairing, 200, *_ROUND, *BODY_ERRORS[:2], "bye_has_no_result"),
    )
    async def enter_a_result(
        id: str, round: int, table: int, body: ResultBody, token: OrganiserToken
    ) -> Response:
        """It also corrects one, and overrules a game that is played online."""

        def step(event: Event) -> Event:
            players = event.pairing(round, table).players
            if not set(body.forfeits) <= set(players):
                raise refusal("bad_request", field="forfeits", reason="name players of that table")
            out = tuple(seat for seat, player in enumerate(players) if player in body.forfeits)
            return rounds.enter_result(event, round, table, Result(tuple(body.scores), out))

        event = await events.organise(id, token, step)
        return json_answer(pairing_view(table, event.pairing(round, table)))

    return router
