"""The page's routes for events, beyond the public ones."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from goldmines._tables.model.tokens import new_token

from ...club.events import entries, rounds
from ...club.events.model import Event
from ...club.events.spreadsheet import Language, as_csv
from ...club.events.store import listing
from ..answers import json_answer, json_text_answer
from ..bodies import Body, IdsBody
from ..public.event_shapes import Score
from ..public.events import OrganiserToken
from ..services import Services
from ..tokens import PlayerOrGuest


class KeptResultBody(Body):
    scores: dict[str, Score] = Field(min_length=2, max_length=2)
    """By player."""


class EndBody(Body):
    stopped: bool


def event_page_routes(services: Services) -> APIRouter:
    router, events = APIRouter(prefix="/page/events"), services.events

    @router.post("")
    async def list_events(body: IdsBody, player: PlayerOrGuest) -> Response:
        return json_answer(await services.store.read(listing, body.ids, player and player.id))

    @router.get("/{id}")
    async def news(id: str, known: int = -1) -> Response:
        return json_text_answer(await events.view_text(id, known))

    @router.delete("/{id}")
    async def delete(id: str, token: OrganiserToken) -> Response:
        (await events.get(id)).check_organiser(token)
        await events.delete(id)
        return json_answer({})

    @router.get("/{id}/standings.csv")
    async def spreadsheet(id: str, language: Language = "en") -> Response:
        headers = {"Content-Disposition": "attachment", "Cache-Control": "no-store"}
        return Response(as_csv(await events.get(id), language), 200, headers, "text/csv")

    @router.get("/{id}/key")
    async def check_key(id: str, token: OrganiserToken) -> Response:
        (await events.get(id)).check_organiser(token)
        return json_answer({})

    @router.post("/{id}/key")
    async def change_key(id: str, token: OrganiserToken) -> Response:
        new = new_token()
        await events.organise(id, token, lambda event: event.with_organiser(new))
        return json_answer({"token": new})

    @router.put("/{id}/players/{player}")
    async def bring_back(id: str, player: str, token: OrganiserToken) -> Response:
        await events.organise(id, token, lambda event: entries.bring_back(event, player))
        return json_answer({})

    @router.put("/{id}/end")
    async def end(id: str, body: EndBody, token: OrganiserToken) -> Response:
        await events.organise(id, token, lambda event: rounds.stop(event, body.stopped))
        return json_answer({})

    @router.delete("/{id}/rounds/{round}/tables/{table}")
    async def reopen(
        id: str, round: int, table: int, token: OrganiserToken, request: Request
    ) -> Response:
        services.new_games.spend(request.scope)
        await events.organise(id, token, lambda event: rounds.reopen(event, round, table))
        return json_answer({})

    @router.put("/{id}/rounds/{round}/tables/{table}")
    async def send_kept_result(
        id: str,
        round: int,
        table: int,
        body: KeptResultBody,
        token: OrganiserToken,
        player: PlayerOrGuest,
    ) -> Response:
        def step(event: Event) -> Event:
            if player is None:
                event.check_organiser(token)
            return rounds.send_result(
                event, round, table, body.scores, player.id if player else None
            )

        await events.change(id, step, by_organiser=player is None)
        return json_answer({})

    return router
