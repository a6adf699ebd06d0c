"""JSON answers."""

from fastapi import Response

from goldmines._tables.errors import Refusal

from ..fast_json import fast_json
from .statuses import status_of


def json_answer(content: object, status: int = 200) -> Response:
    return json_text_answer(fast_json(content), status)


def json_text_answer(text: str, status: int = 200) -> Response:
    return Response(text, status, {"Cache-Control": "no-store"}, "application/json")


def refusal_answer(error: Refusal) -> Response:
    answer = json_answer(error.as_json(), status_of(error.code))
    if answer.status_code == 401:
        answer.headers["WWW-Authenticate"] = "Bearer"
    if answer.status_code in (429, 503):
        answer.headers["Retry-After"] = str(error.params.get("seconds", 1))
    return answer
