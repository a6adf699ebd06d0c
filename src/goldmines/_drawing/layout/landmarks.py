"""Finds room for the things that show how a tile plays: buildings, badges, gates and villages."""

from collections.abc import Iterator
from dataclasses import dataclass

from goldmines._tiles import Segment

from ..geometry import CENTRE, WHOLE_TILE, Point, Region, disc, union
from ..sprites import first_drawn
from ..terrain.plan import Plan
from ..terrain.roads import Road

_FIGURE_ROOM = 11
_LEAST_YARD = 20


@dataclass(frozen=True, slots=True)
class Prop:
    """A sprite on a round plot. It stays upright as its tile turns, unless it lies flat."""

    sprite: str
    centre: Point
    radius: int
    segment: Segment | None = None
    """The segment that it is or marks."""
    scale: float = 1

    @property
    def lies_flat(self) -> bool:
        return self.sprite.startswith("flat-")

    @property
    def plot(self) -> Region:
        return disc(self.centre, self.radius)


def plots(props: list[Prop]) -> Region:
    return union(prop.plot for prop in props)


def buildings_among(props: list[Prop], plan: Plan) -> dict[Segment, Prop]:
    """Those that are a segment in themselves, such as a monastery or a garden."""
    return {prop.segment: prop for prop in props if prop.segment and prop.segment not in plan.areas}


def place_landmarks(plan: Plan) -> list[Prop]:
    props = list(_fixed_by(plan))
    fields = plan.area_of("field")
    for segment in plan.tile.segments:
        if segment not in plan.areas and segment.kind != "monastery":
            centre = _beside_heart(fields - plots(props), 14)
            props.append(Prop(_sprite(segment.kind), centre, 13, segment))
    for road in plan.roads:
        for mark in road.segment.marks:
            centre = _beside_road(plan, road, fields - plots(props), 14)
            props.append(Prop(_sprite(mark), centre, 14, road.segment))
    if plan.tile.marks:
        props.append(_sign(plan, plots(props)))
    for segment, area in plan.areas.items():
        if segment.kind != "road":
            ground = area & plan.streets or area
            for mark in segment.marks:
                props.append(_badge(segment, mark, ground - plots(props)))
    return props


def _fixed_by(plan: Plan) -> Iterator[Prop]:
    for gate in plan.gates:
        yield Prop("art-gate", gate, 9)
    if plan.river and plan.river.pool:
        kind, radius = plan.river.pool
        yield Prop(f"art-{kind}", CENTRE, radius)
    if plan.village:
        centre, radius = plan.village
        yield Prop("art-village", centre, radius, scale=round(radius / 15, 2))
    for segment in plan.tile.segments:
        if segment.kind == "monastery" and plan.monastery:
            centre, radius = plan.monastery
            # With little room, a yard's wall would seem to part the field that it stands in.
            if radius >= _LEAST_YARD:
                yield Prop("art-churchyard", centre, radius, scale=radius / 20)
            yield Prop("art-monastery", centre, radius, segment, max(radius, 18) / 20)


def _sprite(name: str) -> str:
    return first_drawn(f"goods-{name}", f"art-{name}", "art-unknown")


def _sign(plan: Plan, taken: Region) -> Prop:
    """What marks the whole tile: in a field, or in town if a farmer needs the only room there."""
    name = "-".join(plan.tile.marks)
    sprite = first_drawn(f"flat-{name}", f"art-{name}", "art-unknown")
    radius = 19 if sprite.startswith("flat-") else 14
    fields = plan.area_of("field") - taken.grown(3)
    free = fields if fields.shrunk(13) else plan.streets - taken or fields
    return Prop(sprite, (free & WHOLE_TILE.shrunk(2)).sites(radius).furthest(CENTRE), radius)


def _badge(segment: Segment, mark: str, free: Region) -> Prop:
    if mark == "cathedral":
        radius = min(len(free.cores()), 28)
        return Prop("art-cathedral", free.heart(), radius, segment, round(radius / 28, 2))
    return Prop(_sprite(mark), _beside_heart(free, 11), 11, segment)


def _beside_heart(free: Region, radius: int) -> Point:
    """A site next to the roomiest point, which is left for a figure."""
    heart = free.heart()
    apart = radius + _FIGURE_ROOM
    sites = (free & WHOLE_TILE.shrunk(1)).sites(radius)
    beside = sites - disc(heart, apart)
    return beside.nearest(CENTRE) if beside else sites.furthest(heart)


def _beside_road(plan: Plan, road: Road, free: Region, radius: int) -> Point:
    """A site that touches this road and keeps its distance from any other."""
    sites = free.sites(radius)
    sites = sites & plan.areas[road.segment].grown(radius + 2) or sites
    others = union(other.region for other in plan.roads if other != road)
    sites = sites - others.grown(radius + 14) or sites
    return sites.nearest(road.course.at(0.25))
