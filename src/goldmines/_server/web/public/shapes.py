"""The public answers as the OpenAPI schema describes them. A test holds real answers to these."""

from itertools import groupby
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from goldmines import Phase
from goldmines._tables.errors import MESSAGES

from ..statuses import status_of


class Shape(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Created(Shape):
    id: str
    """It cannot be guessed."""
    tokens: list[str | None]
    """A secret for each person's seat, and null for a bot's or an open one."""
    first: int = 0
    """If `first` was given: the entry of `seats` that starts. `tokens` begins with that one's."""


class NextTile(Shape):
    version: int
    """Of the view for which this holds."""
    tile: str | None
    """The id of the tile that the seat draws next. Null in its own turn, or if none is certain."""


class Joined(Shape):
    seat: int
    """Its number, as in `to_move`."""
    token: str
    """Its secret."""


class Clock(Shape):
    seconds: list[float]
    """What each seat had left when its clock last stopped."""
    running: int | None
    """The seat whose time runs."""
    deadline: float | None
    """When that seat's time is up, in Unix time."""


class View(Shape):
    version: int
    """From 0. It grows whenever the decision to be made changes, so not with chat."""
    phase: Phase
    """What is to be decided. It is never `draw`, `roll` or `reveal`, which are left to chance."""
    to_move: int
    """The seat that decides. It may be out of turn, as in `take` or `dragon`."""
    tile: str | None
    """The id of this turn's tile."""
    legal_moves: list[str]
    """Empty unless the game is in play. A lone move, such as `pass`, must still be sent."""
    moves: list[str]
    """Those played so far."""
    scores: list[int]
    """Each seat's points."""
    gold: list[int]
    """Each seat's nuggets."""
    is_over: bool
    """Also when resignations or the clock have ended the game early."""
    winners: list[int]
    """Empty before the end. Never a seat that resigned or lost on time."""
    open_seats: list[int]
    """The game starts when none is left."""
    clock: Clock | None
    """Null in a game without one."""
    page: dict[str, Any]
    """Private to the browser game. It may change in any release."""


class Record(Shape):
    format: Literal["goldmines"]
    version: int
    """Of the format."""
    rules: int
    """The revision of the rules."""
    tags: dict[str, str]
    """The date, the seats' colours, any clock, and those of an opened record."""
    setup: dict[str, Any]
    """The arguments of `Game`."""
    deck: list[str]
    """The tiles drawn, in order."""
    undrawn: dict[str, int] = {}
    """How many of each tile are left."""
    dice: list[int] = []
    """The rolls so far, in a game with a die. Once it is over, also those that never came."""
    messages: list[str] = []
    """The messages seen, with The Messengers. Once it is over, the whole pile as it began."""
    moves: list[str]
    """Those played so far."""
    forfeits: list[dict[str, int | str]] = []
    """Each `player` who is out, with the `reason`, which is `resigned` or `time`."""
    ending: Literal["ended_early", "forfeit"] | None = None
    """Left out unless the game was cut short."""


class Health(Shape):
    status: Literal["ok"]
    games_in_memory: int
    """For a look at this process's load. It may change in any release."""
    sockets: int
    """The same."""


class Error(Shape):
    code: str
    """Stable, for programs and translations."""
    params: dict[str, int | str]
    """The details in the message."""
    message: str
    """In English."""


BODY_ERRORS = ("body_too_large", "bad_json", "bad_request")


def documented(answer: type[Shape], status: int, *codes: str) -> dict[str, Any]:
    """A route's arguments for the schema: its answer, and the errors that it may give."""
    codes += (
        "foreign_origin",
        "foreign_host",
        "members_only",
        "too_many_requests",
        "storage_failed",
    )
    errors: dict[int | str, str] = {
        error_status: "\n".join(map(_explained, some))
        for error_status, some in groupby(sorted(codes, key=status_of), status_of)
    }
    if 422 not in errors:  # Or else FastAPI would describe its own 422, which is never sent.
        errors["4XX"] = _explained("method_not_allowed")
    responses = {key: {"model": Error, "description": text} for key, text in errors.items()}
    return {"status_code": status, "response_model": answer, "responses": responses}


def _explained(code: str) -> str:
    return f"`{code}`: {MESSAGES[code]}"
