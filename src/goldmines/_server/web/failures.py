"""Gives every failure of a request the one shape that our errors have."""

import math
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from goldmines._tables.errors import Refusal, refusal

from .answers import refusal_answer

_MOST_LEVELS = 20
_TOO_LONG_A_NUMBER = 10**100
_TOO_DEEP = f"it is nested deeper than the limit of {_MOST_LEVELS} levels"
_NO_NUMBER = "it holds a number that cannot be used"
_UNREADABLE = {
    ClientDisconnect: "it was cut short",
    UnicodeDecodeError: "it is not text in UTF-8",
    RecursionError: _TOO_DEEP,
}


async def _refused(_request: Request, error: Refusal) -> Response:
    return refusal_answer(error)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return _bad_json(f"{first['ctx']['error']} (character {first['loc'][1]})")
    if first["loc"][0] == "body" and not await request.body():
        return _bad_json("it is empty")
    if flaw := _flaw_in(error.body):
        return _bad_json(flaw)
    field = ".".join(map(str, first["loc"][1:]))[:80]
    is_null = first["loc"][0] == "body" and error.body is None
    is_no_object = is_null or first["type"] in ("model_type", "model_attributes_type")
    reason = "should be an object" if is_no_object else first["msg"].removeprefix("Value error, ")
    return refusal_answer(refusal("bad_request", field=field or "body", reason=reason))


def _flaw_in(value: Any, level: int = 1) -> str | None:
    """What Python's reader lets through, though the API has always called it `bad_json`."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        flaws = (_flaw_in(part, level + 1) for part in parts)
        return _TOO_DEEP if level > _MOST_LEVELS else next(filter(None, flaws), None)
    if isinstance(value, int | float) and (abs(value) >= _TOO_LONG_A_NUMBER or math.isnan(value)):
        return _NO_NUMBER
    return None


async def _from_fastapi(_request: Request, error: HTTPException) -> Response:
    cause = error.__cause__
    if isinstance(cause, Refusal):  # The guard's, raised while FastAPI read the body.
        return refusal_answer(cause)
    if isinstance(cause, Exception):
        return _bad_json(_UNREADABLE.get(type(cause), _NO_NUMBER))
    code = "method_not_allowed" if error.status_code == 405 else "not_found"
    answer = refusal_answer(refusal(code))
    answer.headers.update(error.headers or {})
    return answer


async def _cut_short(_request: Request, _error: ClientDisconnect) -> Response:
    return _bad_json(_UNREADABLE[ClientDisconnect])


async def _failed(_request: Request, _error: Exception) -> Response:
    return refusal_answer(refusal("internal"))


def _bad_json(reason: str) -> Response:
    return refusal_answer(refusal("bad_json", reason=reason))


HANDLERS: dict[Any, Any] = {
    Refusal: _refused,
    RequestValidationError: _invalid,
    HTTPException: _from_fastapi,
    ClientDisconnect: _cut_short,
    Exception: _failed,
}
