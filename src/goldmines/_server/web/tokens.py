"""The seats' tokens that a request brings."""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

# A token that is missing is refused by the table, so that a game that is missing comes first.
_BEARER = HTTPBearer(scheme_name="seat", auto_error=False)


async def _token(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str | None:
    return (bearer.credentials.strip() or None) if bearer else None


Token = Annotated[str | None, Depends(_token)]
