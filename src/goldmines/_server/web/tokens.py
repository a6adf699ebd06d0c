"""The tokens that a request brings: those of seats, and those of players' devices."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from goldmines._tables.errors import refusal
from goldmines._tables.model.tokens import Bearer

from ..club.players import TOKEN_PREFIX, SignedIn, signed_in_by
from ..storage import Store

MOST_TOKENS = 24


async def players_among(store: Store, tokens: str) -> dict[str, SignedIn]:
    """By token. It is read afresh each time, so a device that is signed out is so at once."""
    given = [t for t in tokens.split(",")[:MOST_TOKENS] if t.startswith(TOKEN_PREFIX)]
    return await store.read(signed_in_by, given) if given else {}


async def identified(store: Store, tokens: str) -> Bearer:
    found = await players_among(store, tokens)
    return Bearer(tokens, {token: player.id for token, player in found.items()})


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
        return tokens and await identified(request.app.state.store, tokens)


_PlayerToken = Annotated[str | None, Depends(RawBearer("player"))]


async def _player_if_any(request: Request, tokens: _PlayerToken) -> SignedIn | None:
    return next(iter((await players_among(request.app.state.store, tokens or "")).values()), None)


async def _player(request: Request, tokens: _PlayerToken) -> SignedIn:
    if (player := await _player_if_any(request, tokens)) is None:
        raise refusal("player_unknown" if tokens else "player_missing")
    return player


# A token that is missing is refused by the table, so that a game that is missing comes first.
Token = Annotated[str | None, Depends(_SeatBearer("seat"))]
CurrentPlayer = Annotated[SignedIn, Depends(_player)]
PlayerOrGuest = Annotated[SignedIn | None, Depends(_player_if_any)]
PLAYER_ERRORS = ("player_missing", "player_unknown")
