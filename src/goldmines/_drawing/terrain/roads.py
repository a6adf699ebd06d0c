"""Where each road runs and what it ends at, worked out from the fields on its two sides."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldmines._tiles import Segment, Tile

from ..geometry import CENTRE, Curve, Point, Region, inward, middle, ribbon, through, union, unit
from .adjacency import city_between, fields_along, fields_beside, passes_under, segments
from .cities import City
from .courses import across, bend_apex, ending, is_straight

ROAD_WIDTH = 7.5
BRIDGE_WIDTH = 13
HEDGE_WIDTH = 6
_TO_TUNNEL = 19


@dataclass(frozen=True, slots=True)
class Road:
    segment: Segment
    course: Curve
    gate: Point | None = None
    """Where it ends at a city's wall, if it does."""
    has_tunnel: bool = False

    @property
    def stretches(self) -> list[Curve]:
        """What lies above ground. With a tunnel, each runs from an edge to a mouth."""
        if not self.has_tunnel:
            return [self.course]
        return [
            ending(e, middle(e) + inward(e) * _TO_TUNNEL, inward(e)) for e in self.segment.edges
        ]

    @property
    def region(self) -> Region:
        return union(ribbon(stretch, ROAD_WIDTH + 3) for stretch in self.stretches)


def through_road(tile: Tile, road: Segment) -> Road:
    """A road that crosses the tile."""
    cities = segments(tile, "city")
    if passes_under(tile, road):
        return Road(road, across(road.edges, CENTRE, 0), has_tunnel=True)
    if not is_straight(road.edges):
        ways = len(segments(tile, "road")) + bool(tile.river)
        distance = 28 if segments(tile, "monastery") else 20 if cities or ways > 1 else 12
        return Road(road, across(road.edges, bend_apex(road.edges, distance), 0))
    if len(cities) == 1 and len(cities[0].edges) == 1:
        return Road(road, across(road.edges, CENTRE + inward(cities[0].edges[0]) * 8, 0.2))
    may_cross = cities or tile.river or len(segments(tile, "road")) > 1
    return Road(road, across(road.edges, CENTRE, 0 if may_cross else -0.62))


def city_entered(tile: Tile, road: Segment) -> Segment | None:
    """The city at whose gate a road ends, if it ends at neither a village nor a monastery."""
    fields = fields_beside(tile, road.edges[0])
    if len(fields) == 1:
        return None
    if city := city_between(tile, fields):
        return city
    ends = [other for other in segments(tile, "road") if len(other.edges) == 1]
    cities = segments(tile, "city")
    return cities[0] if cities and len(ends) == 1 and not segments(tile, "monastery") else None


def road_to_gate(road: Segment, city: City) -> Road:
    edge = road.edges[0]
    wall = city.wall_facing(edge)
    t = wall.gate_for(edge)
    heading = wall.course.right_at(t)
    gate = wall.course.at(t) + heading * 2
    return Road(road, ending(edge, gate, heading), gate)


def road_to_place(road: Segment, place: Point, sway: float) -> Road:
    edge = road.edges[0]
    return Road(road, ending(edge, place, place - middle(edge), sway))


def lanes(tile: Tile, village: Point, cities: Iterable[City]) -> list[Curve]:
    """A lane from the village to each wall along which one field has to give way to another."""
    courses = []
    for city in cities:
        if len(fields_along(tile, city.segment)) > len(city.walls):
            wall = min(city.walls, key=lambda wall: abs(wall.course.at(0.5) - village)).course
            gate = wall.at(0.5) + wall.right_at(0.5) * 2
            courses.append(through((village, gate - village), (gate, wall.right_at(0.5))))
    return courses


def hedge(village: Point | None, roads: list[Road], cities: Iterable[City]) -> Curve:
    """It parts two fields that nothing else does, from a village or a wall to the next barrier."""
    barriers = [wall.course for city in cities for wall in city.walls]
    barriers += [road.course for road in roads if len(road.segment.edges) > 1]
    start = barriers.pop().at(0.5) if village is None else village
    end = min((barrier.nearest(start) for barrier in barriers), key=lambda at: abs(at - start))
    heading = unit(end - start)
    return through((start - heading, heading), (end + heading, heading))


def bridge(road: Road, obstacle: Region) -> Curve | None:
    """The span that carries a road over what lies in its way."""
    points = [point for stretch in road.stretches for point in stretch.points(steps=50)]
    over = [point for point in points if point in obstacle]
    if len(over) < 2:
        return None
    heading = unit(over[-1] - over[0])
    ramp = heading * max(6, 16 - abs(over[-1] - over[0]) / 2)
    return through((over[0] - ramp, heading), (over[-1] + ramp, heading))
