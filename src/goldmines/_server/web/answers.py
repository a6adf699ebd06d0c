"""JSON answers."""

import json

from fastapi import Response

from ..errors import Refusal
from ..seating import Seated


def json_answer(content: object, status: int = 200) -> Response:
    # Escaped to ASCII, since an error may quote a lone surrogate, which UTF-8 cannot hold.
    text = json.dumps(content, separators=(",", ":"))
    return Response(text, status, {"Cache-Control": "no-store"}, "application/json")


def created_answer(seated: Seated) -> Response:
    return json_answer({"id": seated.table.id, "tokens": seated.tokens}, 201)


def refusal_answer(error: Refusal) -> Response:
    answer = json_answer(error.as_json(), error.status)
    if error.status == 401:
        answer.headers["WWW-Authenticate"] = "Bearer"
    return answer
