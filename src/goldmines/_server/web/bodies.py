"""What requests may hold, and the reading of it."""

from typing import Annotated, Self, TypeVar

from fastapi import Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from starlette.requests import ClientDisconnect

from goldmines import EXPANSIONS
from goldmines._library.checking import is_printable
from goldmines._library.json_input import parse_json
from goldmines._tables.errors import refusal
from goldmines._tables.model.names import COLOUR_NAMES
from goldmines._tables.model.table import Seat, Table
from goldmines.bots import NAMES

MOST_SEATS = len(COLOUR_NAMES)


def _built_in(bot: str) -> str:
    if bot not in NAMES:
        raise ValueError(f"the bots are {', '.join(NAMES)}")
    return bot


def _printable(name: str) -> str:
    if not all(map(is_printable, name)):
        raise ValueError("names cannot hold control or broken characters")
    return name


Name = Annotated[str, Field(min_length=1), AfterValidator(_printable)]
Bot = Annotated[str, AfterValidator(_built_in), Field(json_schema_extra={"enum": [*NAMES]})]
Colour = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Expansion = Annotated[str, Field(json_schema_extra={"enum": [*EXPANSIONS]})]
ClockSeconds = Annotated[int, Field(ge=1, le=30 * 24 * 60 * 60)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", use_attribute_docstrings=True)


class SeatBody(Body):
    name: Name | None = None
    """A person's name. Without one the seat is called after its colour."""
    bot: Bot | None = None
    """A built-in bot, which moves by itself."""
    open: bool = False
    """Left for whoever takes it. The game starts when every seat is taken."""

    @model_validator(mode="after")
    def _open_is_nobody(self) -> Self:
        if self.open and (self.name or self.bot):
            raise ValueError("an open seat has neither a name nor a bot")
        return self

    def as_seat(self, colour: int) -> Seat:
        return Seat(colour, self.name, self.bot, is_open=self.open)


class GameBody(Body):
    seats: list[SeatBody] = Field(min_length=2, max_length=MOST_SEATS)
    """The first starts."""
    expansions: list[Expansion] = Field(default=["gold"])
    """Empty for the base game."""
    clock_seconds: ClockSeconds | None = None
    """Each person's time for the whole game, after their first turn. Out of time loses."""


class JoinBody(Body):
    name: Name | None = None
    """Without one the seat is called after its colour."""
    colour: Colour | None = None
    """Red, blue, yellow, green, black or pink, from 0. Without one, any that is free."""


class VersionBody(Body):
    version: int
    """That of the view in which it was decided."""


class MoveBody(VersionBody):
    move: str = Field(examples=["tile 1,0 90", "follower road E", "pass"])
    """One of the view's `legal_moves`."""


class IdsBody(Body):
    ids: list[str] = Field(max_length=100)


SomeBody = TypeVar("SomeBody", bound=Body)


async def read_body(request: Request, shape: type[SomeBody], limit: int) -> SomeBody:
    data = await read_bytes(request, limit)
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


def held_seats(request: Request, table: Table) -> set[int]:
    """At one screen the page holds several seats, and sends their tokens with commas between."""
    tokens = bearer_token(request)
    seats = table.seats_of((tokens or "").split(",")[:MOST_SEATS])
    if not seats:
        raise refusal("token_unknown" if tokens else "token_missing")
    return seats
