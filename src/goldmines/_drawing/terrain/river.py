"""The river's course, and the pool in which it begins or ends."""

from dataclasses import dataclass

from goldmines._tiles import Tile

from ..geometry import CENTRE, Curve, Region, disc, inward, ribbon
from .adjacency import segments
from .courses import across, bend_apex, ending, is_straight

RIVER_WIDTH = 15


@dataclass(frozen=True, slots=True)
class River:
    course: Curve
    region: Region
    pool: tuple[str, int] | None = None
    """`spring` or `lake`, and its radius. It lies at the centre."""


def shape_river(tile: Tile) -> River:
    if len(tile.river) == 1:
        return _river_end(tile.river[0])
    roads = segments(tile, "road")
    if not is_straight(tile.river):
        course = across(tile.river, bend_apex(tile.river, 18), 0)
    elif roads and segments(tile, "monastery"):
        # The monastery stands on the far bank from its road, and needs the room.
        course = across(tile.river, CENTRE - inward(roads[0].edges[0]) * 13, 0)
    elif roads and segments(tile, "city"):
        course = across(tile.river, CENTRE - inward(roads[0].edges[0]) * 7, 0)
    else:
        course = across(tile.river, CENTRE, 0 if roads or segments(tile, "city") else 0.5)
    return River(course, ribbon(course, RIVER_WIDTH + 3))


def _river_end(edge: str) -> River:
    # The data tells the two ends apart only by this: an unturned river flows from west to east.
    kind, radius = ("lake", 29) if edge == "W" else ("spring", 25)
    course = ending(edge, CENTRE, inward(edge), sway=3)
    return River(course, ribbon(course, RIVER_WIDTH + 3) | disc(CENTRE, radius), (kind, radius))
