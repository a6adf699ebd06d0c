"""Setting the table that a request's body asks for."""

from dataclasses import replace

from goldmines._tables.errors import refusal
from goldmines._tables.model.seating import Seated, table_for

from ..club.lobby import offered_seats
from .bodies import GameBody
from .services import Services
from .tokens import players_among

OFFER_ERRORS = (
    *("player_missing", "player_unknown", "player_not_found"),
    *("own_challenge", "too_many_offers", "rated_has_no_bots"),
)


async def table_asked_for(
    services: Services, body: GameBody, tokens: str | None, *, by_page: bool
) -> Seated:
    """A game that is rated, listed or a challenge takes a player, whose token is their seat's."""
    services.check_names(body.challenge, *(seat.name for seat in body.seats))
    setup = body.model_dump()
    if not (body.rated or body.listed or body.challenge):
        return table_for(setup, by_page=by_page)
    token = (tokens or "").partition(",")[0]  # A shared device names the player at it first.
    if (host := (await players_among(services.store, token)).get(token)) is None:
        raise refusal("player_unknown" if token else "player_missing")
    setup["seats"] = await services.store.read(offered_seats, setup, host)
    seated = table_for(setup, by_page=by_page)
    return replace(seated, tokens=[token if seat.player else None for seat in seated.table.seats])
