"""What the bodies of requests may hold."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from goldmines import EXPANSIONS
from goldmines._library.checking import is_printable
from goldmines._tables.model.clock import LONGEST_INCREMENT_SECONDS, LONGEST_SECONDS, MOST_DAYS
from goldmines._tables.model.names import COLOUR_NAMES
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
Code = Annotated[str, Field(max_length=500)]
Bot = Annotated[str, AfterValidator(_built_in), Field(json_schema_extra={"enum": [*NAMES]})]
Colour = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Expansion = Annotated[str, Field(json_schema_extra={"enum": [*EXPANSIONS]})]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", use_attribute_docstrings=True)


class SeatBody(Body):
    name: Name | None = None
    """A person's name. Without one the seat is called after its colour."""
    bot: Bot | None = None
    """A built-in bot, which moves by itself."""
    open: bool = False
    """Left for whoever takes it. The game starts when every seat is taken."""
    colour: Colour | None = None
    """Red, blue, yellow, green, black or pink, from 0. Without one, the first that is free."""

    @model_validator(mode="after")
    def _open_is_nobody(self) -> Self:
        if self.open and (self.name or self.bot):
            raise ValueError("an open seat has neither a name nor a bot")
        return self


class SettingsBody(Body):
    """How a game is played, whoever sits at it."""

    expansions: list[Expansion] = Field(default=["gold"])
    """Empty for the base game."""
    farmers: bool = True
    """Whether followers may go on fields."""
    tiny_city: int = Field(default=4, json_schema_extra={"enum": [2, 4]})
    """The points for a finished city of two tiles."""
    short: bool = False
    """Half the tiles."""
    show_projected: bool = True
    """Whether the page shows the scores that the game would end with now."""
    show_remaining: bool = True
    """Whether the page shows which tiles are left."""
    hints: bool | None = None
    """Whether the page's coach gives hints. If null, only to one person among bots."""
    undo: bool = True
    """Whether the page can take a move back, once all agree."""
    next_tile: bool = False
    """Whether each seat may see its next tile while it waits. Not with traders or messengers."""
    clock_seconds: int | None = Field(default=None, ge=1, le=LONGEST_SECONDS)
    """Each person's time for the whole game, after their first turn."""
    increment_seconds: int = Field(default=0, ge=0, le=LONGEST_INCREMENT_SECONDS)
    """Added to that time after each of those turns."""
    days_per_move: int | None = Field(default=None, ge=1, le=MOST_DAYS)
    """In place of `clock_seconds`: so long for each turn after the first."""
    out_of_time: Literal["loses", "bot"] = "loses"
    """Whether a person who is out of time loses, or a bot plays on for them."""
    slow: bool | None = None
    """Whether the others wait days, not a minute, for one who is away. If null, without a clock."""
    rated: bool = False
    """Whether the result moves ratings. It turns undo and every aid off, and out of time loses."""
    listed: bool = False
    """Whether the page's lobby shows the game, for anyone to join or to watch."""


class GameBody(SettingsBody):
    seats: list[SeatBody] = Field(min_length=2, max_length=MOST_SEATS)
    """In the order of play."""
    first: int | None = Field(default=0, ge=0)
    """Which of `seats` starts, or null to draw lots. It becomes seat 0, and the others follow."""
    challenge: Name | None = None
    """The name of the one player who may take the open seat, in a game for two."""


class JoinBody(Body):
    name: Name | None = None
    """Without one the seat is called after its colour."""
    colour: Colour | None = None
    """Red, blue, yellow, green, black or pink, from 0. Without one, any that is free."""
    rated: bool = False
    """Whether the player agrees to a rated game, whose seats are refused without it."""


class VersionBody(Body):
    version: int
    """That of the view in which it was decided."""


class MoveBody(VersionBody):
    move: str = Field(examples=["tile 1,0 90", "follower road E", "pass"])
    """One of the view's `legal_moves`."""


class IdsBody(Body):
    ids: list[str] = Field(max_length=100)
