"""The seats' tokens that a request brings."""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from goldmines._tables.errors import refusal
from goldmines._tables.model.table import Table

from .bodies import MOST_SEATS

# A token that is missing is refused by the table, so that a game that is missing comes first.
_BEARER = HTTPBearer(scheme_name="seat", auto_error=False)


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str | None:
    return (bearer.credentials.strip() or None) if bearer else None


Token = Annotated[str | None, Depends(_token)]


def held_seats(tokens: str | None, table: Table) -> set[int]:
    """At one screen the page holds several seats, and sends their tokens with commas between."""
    seats = table.seats_of((tokens or "").split(",")[:MOST_SEATS])
    if not seats:
        raise refusal("token_unknown" if tokens else "token_missing")
    return seats
