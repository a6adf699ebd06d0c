"""Finds room for the things that count in play: monasteries, gardens, inns, mines and badges."""

from dataclasses import dataclass

from goldmines._tiles import Segment

from .cities import WALL_WIDTH
from .geometry import CENTRE, Point
from .plan import Plan
from .region import Region, disc, union
from .roads import Road
from .sprites import first_drawn

_FIGURE_ROOM = 11


@dataclass(frozen=True, slots=True)
class Prop:
    """A sprite that stays upright however its tile is turned, and so needs a round plot."""

    sprite: str
    centre: Point
    radius: float
    scale: float = 1
    segment: Segment | None = None
    """The segment that it is or marks."""

    @property
    def plot(self) -> Region:
        return disc(self.centre, self.radius)


def plots(props: list[Prop]) -> Region:
    return union(prop.plot for prop in props)


def place_landmarks(plan: Plan) -> list[Prop]:
    props: list[Prop] = []
    fields = plan.area_of("field")
    for segment in plan.tile.segments:
        if segment.kind == "monastery" and plan.monastery:
            centre, radius = plan.monastery
            props.append(Prop("art-monastery", centre, radius, radius / 20, segment))
        elif segment not in plan.areas:
            sprite = _known(f"art-{segment.kind}")
            props.append(Prop(sprite, _beside_heart(fields - plots(props), 13), 13, 1, segment))
    for road in plan.roads:
        for mark in road.segment.marks:
            centre = _beside_road(plan, road, fields - plots(props), 12)
            props.append(Prop(_known(f"art-{mark}"), centre, 12, 1, road.segment))
    if plan.tile.gold:
        props.append(Prop("art-mine", _beside_heart(fields - plots(props), 13), 13))
    for segment, area in plan.areas.items():
        if segment.kind != "road":
            for mark in segment.marks:
                props.append(_badge(segment, mark, area - wall_area(plan) - plots(props)))
    return props


def wall_area(plan: Plan) -> Region:
    return plan.area_of("field").grown(WALL_WIDTH - 1)


def _known(*sprites: str) -> str:
    return first_drawn(*sprites, "art-unknown")


def _badge(segment: Segment, mark: str, free: Region) -> Prop:
    if mark == "cathedral":
        return Prop("art-cathedral", free.heart(), 27, 1, segment)
    return Prop(_known(f"art-{mark}", f"goods-{mark}"), _beside_heart(free, 11), 11, 1, segment)


def _beside_heart(free: Region, radius: int) -> Point:
    """A site next to the roomiest point, which is left for a figure."""
    heart = free.heart()
    apart = radius + _FIGURE_ROOM
    sites = free.sites(radius) & disc(heart, apart + 1)
    return max(sites, key=lambda site: min(abs(site - heart), apart) - abs(site - CENTRE) / 50)


def _beside_road(plan: Plan, road: Road, free: Region, radius: int) -> Point:
    """A site that touches this road and keeps its distance from any other."""
    sites = free.sites(radius)
    sites = sites & plan.areas[road.segment].grown(radius + 1) or sites
    others = union(other.region for other in plan.roads if other != road)
    sites = sites - others.grown(radius + 14) or sites
    return sites.nearest(road.course.at(0.35))
