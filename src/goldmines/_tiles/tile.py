"""What a tile shows, and how its parts are named once it is turned."""

from dataclasses import dataclass
from functools import cache

EDGES = ("N", "E", "S", "W")
HALF_EDGES = ("NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW")
ROTATIONS = (0, 90, 180, 270)

# Every name that a part of a tile can have, in the order that moves are listed.
SPOTS = (
    *(f"road {edge}" for edge in EDGES),
    *(f"city {edge}" for edge in EDGES),
    *(f"field {half_edge}" for half_edge in HALF_EDGES),
    "field inner",
    "monastery",
    "garden",
)


@cache
def _turned(edges: tuple[str, ...], quarter_turns: int) -> tuple[str, ...]:
    ring = EDGES if edges and edges[0] in EDGES else HALF_EDGES
    step = quarter_turns * len(ring) // 4
    return tuple(name for index, name in enumerate(ring) if ring[index - step] in edges)


@dataclass(frozen=True, slots=True, kw_only=True)
class Segment:
    """The part of a road, city, field, monastery or garden that lies on one tile."""

    kind: str
    edges: tuple[str, ...] = ()
    """The edges it reaches, clockwise from north. For a field they are half-edges."""
    marks: tuple[str, ...] = ()
    """Any of `pennant`, `inn`, `cathedral`, `wine`, `grain`, `cloth` and `princess`."""
    borders: tuple[str, ...] = ()
    """For a field, the edges of the cities that it borders on this tile."""

    @property
    def spot(self) -> str:
        """Its name in a move, such as `road E` or `monastery`."""
        if self.edges:
            return f"{self.kind} {self.edges[0]}"
        return "field inner" if self.kind == "field" else self.kind

    def rotated(self, rotation: int) -> "Segment":
        """The segment as it lies once its tile is turned clockwise by so many degrees."""
        if rotation not in ROTATIONS:
            raise ValueError("rotation must be 0, 90, 180 or 270")
        quarter_turns = ROTATIONS.index(rotation)
        return Segment(
            kind=self.kind,
            edges=_turned(self.edges, quarter_turns),
            marks=self.marks,
            borders=_turned(self.borders, quarter_turns),
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Tile:
    """One kind of tile, at rotation 0."""

    id: str
    set: str
    """`base`, or the expansion that brings it."""
    count: int
    segments: tuple[Segment, ...]
    river: tuple[str, ...] = ()
    """The edges that the river crosses."""
    marks: tuple[str, ...] = ()
    """What belongs to the whole tile, such as `gold`."""
    replaces: str | None = None
    """The tile of which this one replaces a copy."""

    @property
    def gold(self) -> bool:
        return "gold" in self.marks

    @property
    def edges(self) -> tuple[str, ...]:
        """What lies north, east, south and west: `field`, `road`, `city` or `river`."""
        kinds = {edge: segment.kind for segment in self.segments for edge in segment.edges}
        return tuple("river" if edge in self.river else kinds.get(edge, "field") for edge in EDGES)
