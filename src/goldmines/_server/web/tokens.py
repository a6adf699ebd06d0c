"""The seats' tokens that a request brings."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer


class _SeatBearer(HTTPBearer):
    """It gives the token's text itself, which spares every move a second dependency."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        bearer = await super().__call__(request)
        return (bearer.credentials.strip() or None) if bearer else None


# A token that is missing is refused by the table, so that a game that is missing comes first.
Token = Annotated[str | None, Depends(_SeatBearer(scheme_name="seat", auto_error=False))]
