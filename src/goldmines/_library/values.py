"""The immutable values that a game is read through.

Their fields are keyword-only, so that no program can come to depend on their order.
"""

from dataclasses import dataclass
from enum import StrEnum

Cell = tuple[int, int]


class Phase(StrEnum):
    """The kind of decision that a game waits for."""

    DRAW = "draw"
    TILE = "tile"
    GOLD = "gold"
    FIGURE = "figure"
    TAKE = "take"
    OVER = "over"
    ROLL = "roll"
    LAND = "land"
    MAGIC = "magic"
    ROBBER = "robber"
    FERRY = "ferry"
    DRAGON = "dragon"
    ADVANCE = "advance"
    ROB = "rob"
    REVEAL = "reveal"
    MESSAGE = "message"
    CROP = "crop"
    ADD = "add"
    REMOVE = "remove"


@dataclass(frozen=True, slots=True, kw_only=True)
class Figure:
    """A figure on the board."""

    kind: str
    """`follower`, `big`, `abbot`, `builder` or `pig`."""
    player: int
    cell: Cell
    spot: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    """A whole road, city, field, monastery or garden, as it is joined up now."""

    kind: str
    cells: tuple[Cell, ...]
    """Its tiles, sorted. For a monastery or a garden, the placed tiles of its block."""
    spots: tuple[tuple[Cell, str], ...]
    """The cell and the spot of each of its segments, sorted by cell."""
    open_cells: tuple[Cell, ...]
    """The empty cells that it runs into, or that its block lacks."""
    complete: bool
    """A field is never complete."""
    figures: tuple[Figure, ...]
    owners: tuple[int, ...]
    """The players who hold the majority."""
    points: int
    """Its worth as it stands, without a pig: in full if complete, else as at the end."""
    points_if_complete: int
    """Its worth if it were complete with the tiles it has. For a monastery or a garden, 9."""
    awards: tuple[int, ...]
    """What each player would score for it as it stands, pigs included."""
    nuggets: int
    """The nuggets on its cells. A field claims none, so it has 0."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Term:
    """One part of a sum: `count` things, worth `each` points apiece."""

    name: str
    """`tiles`, `pennants`, `cities`, `nuggets`, `wine`, `grain`, `cloth`, or a rule that adds to
    them or takes from them: `inn`, `cathedral`, `pig`, `tiny_city`, `mage`, `witch`. The rest
    are `fairy`, `loot`, `robber`, `seal`, `knights` and `farmers`."""
    count: int
    each: int

    @property
    def points(self) -> int:
        return self.count * self.each


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """One thing that happened. A player's events add up to their score and their gold."""

    kind: str
    """`tile`, `discard`, `figure`, `score`, `return`, or one of those that
    docs/library.md lists for the expansions."""
    turn: int
    player: int | None
    points: int = 0
    """The points that the player gained: the sum of `terms`."""
    nuggets: int = 0
    """The nuggets that the player gained."""
    cells: tuple[Cell, ...] = ()
    terms: tuple[Term, ...] = ()
    subject: str | None = None
    """The tile's id, the kind of figure or goods, or what scored: a kind of feature, `gold`,
    `goods`, `fairy`, `robber` or `message`. docs/library.md gives it for the other kinds."""
    spot: tuple[Cell, str] | None = None
    """Where the figure stands, or a segment of the feature that scored."""
    final: bool = False
    """Whether it is part of the final scoring."""
