"""What the bodies of requests may hold."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from goldmines import EXPANSIONS
from goldmines._library.checking import is_printable
from goldmines._tables.model.clock import LONGEST_SECONDS
from goldmines._tables.model.names import COLOUR_NAMES
from goldmines._tables.model.table import Seat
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
ClockSeconds = Annotated[int, Field(ge=1, le=LONGEST_SECONDS)]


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
