"""Where figures and nuggets stand: each well inside its own area, and apart from the rest."""

from collections.abc import Collection

from goldmines._tiles import Segment

from ..geometry import CENTRE, WHOLE_TILE, Point, Region, disc, union
from ..terrain.adjacency import has_lake
from ..terrain.plan import Plan
from .landmarks import Prop, buildings_among, over_tunnels, plots

_SPACINGS = (28, 26, 24, 22, 20, 18)
"""How far from other anchors to keep, best first."""
_LEAST_ROOM = 8
_AMPLE_ROOM = 20
_FERRY_ROOM = 14


def place_anchors(plan: Plan, landmarks: list[Prop]) -> dict[Segment, Point]:
    """Those with the least choice go first: buildings, roads, then areas from small to large."""
    anchors = {segment: prop.centre for segment, prop in buildings_among(landmarks, plan).items()}
    marked = plots([prop for prop in landmarks if prop.sprite != "art-gate"])
    for road in plan.roads:
        free = plan.areas[road.segment] - marked
        anchors[road.segment] = _on_road(free, anchors.values(), plan.stand_on(road))
    marked |= over_tunnels(plan)
    for segment in sorted(plan.areas, key=lambda segment: len(plan.areas[segment])):
        if segment not in anchors:
            anchors[segment] = _in_area(plan.areas[segment] - marked, anchors.values())
    return anchors


def place_loose(plan: Plan, anchors: Collection[Point], landmarks: list[Prop]) -> Point:
    """A point clear of every anchor, where a stack or a piece hides little that matters."""
    clear = WHOLE_TILE - union(disc(anchor, 12) for anchor in anchors)
    if has_lake(plan.tile):
        clear -= disc(CENTRE, _FERRY_ROOM)
    unmarked = clear - plots(landmarks) - union(disc(span.at(0.5), 10) for span in plan.bridges)
    open_ground = unmarked & (plan.area_of("field") | plan.streets)
    free = next((area for area in (open_ground, unmarked) if area.shrunk(9)), clear)
    return free.sites(13).nearest(CENTRE)


def _apart(sites: Region, others: Collection[Point]) -> Region:
    for spacing in _SPACINGS:
        if left := sites - union(disc(other, spacing) for other in others):
            return left
    return sites


def _on_road(free: Region, others: Collection[Point], favourite: Point) -> Point:
    sites = _apart(free.sites(3) & WHOLE_TILE.shrunk(8), others)
    return min(sites, key=lambda site: abs(site - favourite))


def _in_area(free: Region, others: Collection[Point]) -> Point:
    sites = _apart(free.sites(_LEAST_ROOM), others)
    best = next(core & sites for core in reversed(free.cores(_AMPLE_ROOM)) if core & sites)
    return best.nearest(sum(best) / len(best))
