"""Finds room for the things that show how a tile plays: buildings, badges, gates and villages."""

from collections.abc import Iterator
from dataclasses import dataclass

from goldmines._tiles import EDGES, Segment

from ..geometry import CENTRE, WHOLE_TILE, Point, Region, disc, ribbon, union
from ..sprites import first_drawn, sprites
from ..terrain.adjacency import has_lake
from ..terrain.plan import LAKE_RADIUS, Plan
from ..terrain.roads import ROAD_WIDTH, Road
from .signs import SIGN_RADIUS, fit_sign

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
    bearing: int = 0
    """How far one that lies flat is turned on the unturned tile, in degrees."""

    @property
    def lies_flat(self) -> bool:
        return self.sprite.startswith("flat-")

    @property
    def plot(self) -> Region:
        return disc(self.centre, self.radius)


def plots(props: list[Prop]) -> Region:
    return union(prop.plot for prop in props)


def over_tunnels(plan: Plan) -> Region:
    """The ground that stays bare, so that a road can be followed under it."""
    return union(ribbon(road.course, ROAD_WIDTH + 3) for road in plan.roads if road.has_tunnel)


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
    for segment, area in plan.areas.items():
        if segment.kind != "road":
            ground = area & plan.streets or area
            for mark in segment.marks:
                if (sprite := f"sign-{mark}") in sprites():
                    props.append(_grown(plan, sprite, plots(props), segment))
                else:
                    props.append(_badge(segment, mark, ground - plots(props)))
    if plan.tile.marks and not has_lake(plan.tile):
        props.append(_sign(plan, plots(props)))
    return props


def _fixed_by(plan: Plan) -> Iterator[Prop]:
    for gate in plan.gates:
        yield Prop("art-gate", gate, 9)
    if plan.river and plan.river.pool:
        kind, radius = plan.river.pool
        yield Prop(f"art-{kind}", CENTRE, radius)
    if has_lake(plan.tile):
        yield Prop("art-ferry", CENTRE, LAKE_RADIUS)
    for road in plan.roads:
        for edge, stretch in zip(road.segment.edges, road.stretches, strict=False):
            bearing = 90 * EDGES.index(edge)
            if road.has_tunnel:
                yield Prop("flat-tunnel", stretch.at(1), 6, bearing=bearing)
            elif has_lake(plan.tile):
                yield Prop("flat-jetty", CENTRE, 0, bearing=bearing)
    if plan.village:
        centre, radius = plan.village
        yield Prop("art-village", centre, radius, scale=round(radius / 15, 2))
    for segment in plan.tile.segments:
        if segment.kind == "monastery" and plan.monastery:
            centre, radius = plan.monastery
            if centre in plan.area_of("city"):
                yield Prop("art-close", centre, radius, scale=radius / 20)
            # With little room, a yard's wall would seem to part the field that it stands in.
            elif radius >= _LEAST_YARD:
                yield Prop("art-churchyard", centre, radius, scale=radius / 20)
            yield Prop("art-monastery", centre, radius, segment, max(radius, 18) / 20)


def _sprite(name: str) -> str:
    return first_drawn(f"goods-{name}", f"art-{name}", "art-unknown")


def _sign(plan: Plan, taken: Region) -> Prop:
    """What marks the whole tile: in a field, or in town if a farmer needs the only room there."""
    name = "-".join(plan.tile.marks)
    sprite = first_drawn(f"sign-{name}", f"flat-{name}", f"art-{name}", "art-unknown")
    if sprite.startswith("sign-"):
        return _grown(plan, sprite, taken)
    radius = 19 if sprite.startswith("flat-") else 14
    fields = plan.area_of("field") - taken.grown(3)
    free = fields if fields.shrunk(13) else plan.streets - taken or fields
    return Prop(sprite, (free & WHOLE_TILE.shrunk(2)).sites(radius).furthest(CENTRE), radius)


def _grown(plan: Plan, sprite: str, taken: Region, segment: Segment | None = None) -> Prop:
    """A sign in that segment, or else in any field or city."""
    taken |= over_tunnels(plan) | union(disc(plan.stand_on(road), 12) for road in plan.roads)
    homes = [segment] if segment else [each for each in plan.areas if each.kind != "road"]
    centre, radius = fit_sign(plan, sprite, {home: plan.areas[home] - taken for home in homes})
    return Prop(sprite, centre, radius, segment, radius / SIGN_RADIUS)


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
