"""The bodies and the answers of the events' public routes."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from ...club.events.formats.swiss import MOST_ROUNDS
from ...club.events.model import Format, Play
from ..bodies import Body, Name, SettingsBody
from .shapes import Shape

Score = Annotated[int, Field(ge=0, le=9999)]


class EventBody(SettingsBody):
    name: Name = Field(max_length=60)
    format: Format
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    """Swiss only. If null, enough to leave one player unbeaten."""
    play: Play = "online"
    """Online, the server opens the games and takes their results."""
    listed: bool = False
    """Whether the page shows it, and its online games, to everyone on this server."""

    @model_validator(mode="after")
    def _goes_together(self) -> Self:
        if self.rounds and self.format != "swiss":
            raise ValueError("only a Swiss takes rounds; the field decides those of the others")
        if self.rated and self.play == "tables":
            raise ValueError("only games that are played online are rated")
        return self


class GuestsBody(Body):
    names: list[Name] = Field(min_length=1, max_length=200)
    """All of them enter, or none."""


class ResultBody(Body):
    scores: list[Score] = Field(min_length=2, max_length=2)
    """In the order of `players`."""
    forfeits: list[str] = Field(default=[], max_length=2)
    """The ids of those who lose whatever the scores, such as a player who never came."""


class NewEvent(Shape):
    id: str
    """It cannot be guessed."""
    token: str
    """The organiser's secret."""


class Entered(Shape):
    players: list[str]
    """The ids of those who have just entered or left."""


class Entrant(Shape):
    id: str
    name: str | None
    """Null for a player who has been deleted."""
    withdrawn: bool


class Pairing(Shape):
    table: int
    """From 1."""
    players: list[str]
    """Their ids, the starter first. One alone has a bye."""
    scores: list[int] | None
    """Null until there is a result, and for a bye."""
    game: str | None
    """Its id, if it is played online."""
    forfeits: list[str] = Field(default=[])
    """Who loses whatever the scores: absent, resigned or out of time. Left out if nobody does."""


class Round(Shape):
    round: int
    """From 1."""
    pairings: list[Pairing]


class Standing(Shape):
    player: str
    wins: float
    """A bye is 1, and a tie a half."""
    buchholz: float
    """The opponents' wins, less the lowest. A bye is an opponent with none."""
    difference: int
    """Points for, less points against."""


class EventView(Shape):
    name: str
    format: Format
    play: Play
    rated: bool
    """To enter a rated event is to agree that its games are rated."""
    players: list[Entrant]
    """In the order of entry."""
    rounds: list[Round]
    standings: list[Standing]
    """Best first: by wins, then Buchholz, then the difference."""
    is_over: bool
    winners: list[str]
    """Empty before the end. In a knockout, whoever won the final."""
    page: dict[str, Any]
    """Private to the browser game. It may change in any release."""
