"""What requests may hold, and the reading of it."""

from typing import Annotated, Self, TypeVar

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from starlette.requests import ClientDisconnect

from goldmines._library.json_input import parse_json
from goldmines.bots import NAMES

from ..errors import refusal
from ..seating import COLOUR_NAMES

MAX_BODY_BYTES = 16 * 1024


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class SeatBody(Body):
    name: Annotated[str, Field(min_length=1)] | None = None
    bot: str | None = None

    @model_validator(mode="after")
    def _bot_is_built_in(self) -> Self:
        if self.bot is not None and self.bot not in NAMES:
            raise ValueError(f"the bots are {', '.join(NAMES)}")
        return self


class GameBody(Body):
    seats: list[SeatBody] = Field(min_length=2, max_length=len(COLOUR_NAMES))
    expansions: list[str] = Field(default=["gold"])


class PageSeatBody(SeatBody):
    colour: int = Field(ge=0, lt=len(COLOUR_NAMES))


class PageGameBody(Body):
    seats: list[PageSeatBody] = Field(min_length=2, max_length=len(COLOUR_NAMES))
    first: int | None = Field(ge=0)
    expansions: list[str]
    farmers: bool
    tiny_city: int
    show_projected: bool
    show_remaining: bool


class VersionBody(Body):
    version: int


class MoveBody(VersionBody):
    move: str


class IdsBody(Body):
    ids: list[str] = Field(max_length=100)


SomeBody = TypeVar("SomeBody", bound=Body)


async def read_body(request: Request, shape: type[SomeBody]) -> SomeBody:
    data = await read_bytes(request, MAX_BODY_BYTES)
    try:
        return shape.model_validate(parse_json(data))
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"])[:80] or "body"
        reason = "should be an object" if first["type"] == "model_type" else first["msg"]
        reason = reason.removeprefix("Value error, ")
        raise refusal("bad_request", field=field, reason=reason) from error
    except ValueError as error:
        raise refusal("bad_json", reason=str(error)) from error


async def read_bytes(request: Request, limit: int) -> bytes:
    """The body, which is refused as soon as it is known to be too long."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal("body_too_large", limit=limit)
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > limit:
                raise refusal("body_too_large", limit=limit)
    except ClientDisconnect as error:
        raise refusal("bad_json", reason="it was cut short") from error
    return bytes(data)


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None
