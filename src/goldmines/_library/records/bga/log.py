"""What a log or a link says of a game, before any of it is checked against the rules."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...values import Cell


class Award(NamedTuple):
    player: str
    points: int
    total: int


@dataclass
class Turn:
    """Players are Board Game Arena's ids. Tiles, rotations and spots are ours."""

    player: str
    tile: str
    cell: Cell
    rotation: int
    discards: list[str]
    """The tiles that were drawn before this one, and fitted nowhere."""
    spot: str | None = None
    awards: list[Award] = field(default_factory=list)


@dataclass
class Log:
    turns: list[Turn] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """By id, in the order of the seats."""
    last_discards: list[str] = field(default_factory=list)
    in_hand: str | None = None
    awaits_figure: bool = False
    """It stops between the last turn's tile and its follower."""
    has_scores: bool = True
    final_awards: list[Award] | None = None
    """None if final scoring did not take place."""
    is_given_up: bool = False
    """Someone conceded or left, so `results` tell who won, and not the points."""
    results: dict[str, int] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
