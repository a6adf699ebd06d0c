"""The tokens that a request brings: those of seats, and those of players' devices."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from goldmines._tables.errors import refusal
from goldmines._tables.model.tokens import PLAYER_PREFIX, Bearer

from ..club.devices import SignedIn, signed_in_by
from ..storage import Store

MOST_TOKENS = 24


async def players_among(store: Store, tokens: str) -> dict[str, SignedIn]:
    """By token. It is read afresh each time, so a device that is signed out is so at once."""
    given = [t for t in tokens.split(",")[:MOST_TOKENS] if t.startswith(PLAYER_PREFIX)]
    return await store.read(signed_in_by, given) if given else {}


async def players_at(connection: HTTPConnection) -> dict[str, SignedIn]:
    """Those whose tokens the request brings. A device that several share may bring them all."""
    scheme, tokens = get_authorization_scheme_param(connection.headers.get("authorization"))
    store = connection.app.state.store
    return await players_among(store, tokens.strip()) if scheme.lower() == "bearer" else {}


def identified(tokens: str, players: Mapping[str, SignedIn]) -> Bearer:
    return Bearer(tokens, {token: player.id for token, player in players.items()})


class RawBearer(HTTPBearer):
    """It gives the token's text itself, which spares every move a second dependency."""

    def __init__(self, scheme_name: str) -> None:
        super().__init__(scheme_name=scheme_name, auto_error=False)

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        bearer = await super().__call__(request)
        return (bearer.credentials.strip() or None) if bearer else None


class _SeatBearer(RawBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        tokens = await super().__call__(request)
        return tokens and identified(tokens, await players_among(request.app.state.store, tokens))


PlayerToken = Annotated[str | None, Depends(RawBearer("player"))]


async def _player_if_any(request: Request, tokens: PlayerToken) -> SignedIn | None:
    """A player's token that no longer works is refused, and never taken for a guest's."""
    first = (tokens or "").partition(",")[0]
    player = (await players_among(request.app.state.store, first)).get(first)
    if player is None and first.startswith(PLAYER_PREFIX):
        raise refusal("player_unknown")
    return player


async def _player(request: Request, tokens: PlayerToken) -> SignedIn:
    if (player := await _player_if_any(request, tokens)) is None:
        raise refusal("player_unknown" if tokens else "player_missing")
    return player


# A token that is missing is refused by the table, so that a game that is missing comes first.
Token = Annotated[str | None, Depends(_SeatBearer("seat"))]
CurrentPlayer = Annotated[SignedIn, Depends(_player)]
PlayerOrGuest = Annotated[SignedIn | None, Depends(_player_if_any)]
PLAYER_ERRORS = ("player_missing", "player_unknown")
