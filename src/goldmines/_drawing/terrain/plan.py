"""The ground plan of an unturned tile: its cities, river and roads, and the fields left between."""

from dataclasses import dataclass

from goldmines._tiles import EDGES, HALF_EDGES, Segment, Tile

from ..geometry import (
    CENTRE,
    RIGHT,
    WHOLE_TILE,
    Curve,
    Point,
    Region,
    disc,
    inward,
    middle,
    ribbon,
    union,
    unit,
)
from .adjacency import has_lake, segments
from .cities import WALL_WIDTH, City, shape_city
from .river import River, shape_river
from .roads import (
    BRIDGE_WIDTH,
    HEDGE_WIDTH,
    ROAD_WIDTH,
    Road,
    bridge,
    city_entered,
    hedge,
    lanes,
    road_to_gate,
    road_to_place,
    through_road,
)

LAKE_RADIUS = 24
"""Every lake is as large and lies at the centre, so that any ferry fits it."""
_CLOSE_RADIUS = 21


@dataclass(frozen=True, slots=True)
class Plan:
    tile: Tile
    cities: list[City]
    river: River | None
    roads: list[Road]
    bridges: list[Curve]
    monastery: tuple[Point, int] | None
    """Its centre and radius, as for the village."""
    village: tuple[Point, int] | None
    lanes: list[Curve]
    """From the village to city gates. They part fields, and are no roads."""
    hedges: list[Curve]
    areas: dict[Segment, Region]
    """What each road, city and field covers, before anything is built on it."""

    @property
    def gates(self) -> list[Point]:
        road_gates = [road.gate for road in self.roads if road.gate is not None]
        return road_gates + [lane.at(1) for lane in self.lanes]

    @property
    def streets(self) -> Region:
        """The cities within their walls."""
        return self.area_of("city") - self.area_of("field").grown(WALL_WIDTH - 1)

    def stand_on(self, road: Road) -> Point:
        """For a figure: midway, or near the edge if that would hide an end or a crossing."""
        course = road.course
        if len(road.segment.edges) > 1 and not (self.bridges or self.hedges or road.has_tunnel):
            return course.at(0.5)
        from_edge = 11 if road.gate or has_lake(self.tile) else 16
        return course.at(0) + unit(course.at(0.2) - course.at(0)) * from_edge

    def area_of(self, kind: str) -> Region:
        return union(area for segment, area in self.areas.items() if segment.kind == kind)


def draw_up(tile: Tile) -> Plan:
    cities = {city: shape_city(tile, city) for city in segments(tile, "city")}
    river = shape_river(tile) if tile.river else None
    town = union(city.region for city in cities.values())
    water = river.region if river else Region()

    roads, loose_ends = _fixed_roads(tile, cities)

    monastery = village = None
    meeting_place = Region()
    if has_lake(tile):
        roads += [road_to_place(end, CENTRE, 0) for end in loose_ends]
        meeting_place = disc(CENTRE, LAKE_RADIUS)
    elif segments(tile, "monastery") and any(len(city.edges) > 2 for city in cities):
        monastery = town.sites(_CLOSE_RADIUS + WALL_WIDTH + 2).nearest(CENTRE), _CLOSE_RADIUS
    elif segments(tile, "monastery"):
        monastery = _monastery(WHOLE_TILE - town - water - union(road.region for road in roads))
        roads += [road_to_place(end, monastery[0], 0 if river else 2) for end in loose_ends]
        meeting_place = disc(*monastery)
    elif loose_ends:
        village = _village(list(cities), loose_ends, is_passed=any(not road.gate for road in roads))
        roads += [road_to_place(end, village[0], 2) for end in loose_ends]
        meeting_place = disc(*village)
    paths = lanes(tile, village[0], cities.values()) if village else []

    areas, bridges = _pave(roads, cities, water, ends=town | meeting_place)
    # Roads count in full here: those that meet under a monastery still part its fields.
    taken = union([*areas.values(), *(road.region for road in roads)])
    taken |= union(ribbon(lane, ROAD_WIDTH) for lane in paths)
    land = WHOLE_TILE - taken - water - (Region() if monastery else meeting_place)
    fields, hedges = _fields(tile, land), []
    if len(set(fields.values())) < len(fields):
        hedges = [hedge(village[0] if village else None, roads, cities.values())]
        fields = _fields(tile, land - ribbon(hedges[0], HEDGE_WIDTH))
    areas |= fields
    return Plan(
        tile, [*cities.values()], river, roads, bridges, monastery, village, paths, hedges, areas
    )


def _fixed_roads(tile: Tile, cities: dict[Segment, City]) -> tuple[list[Road], list[Segment]]:
    """The roads that run to an edge or a gate, and those left to end at a monastery or village."""
    roads, loose_ends = [], []
    for road in segments(tile, "road"):
        if len(road.edges) > 1:
            roads.append(through_road(tile, road))
        elif city := city_entered(tile, road):
            roads.append(road_to_gate(road, cities[city]))
        else:
            loose_ends.append(road)
    return roads, loose_ends


def _pave(
    roads: list[Road], cities: dict[Segment, City], water: Region, ends: Region
) -> tuple[dict[Segment, Region], list[Curve]]:
    """Lays each road over what is there already, and gives the areas and the bridges."""
    areas = {segment: city.region for segment, city in cities.items()}
    bridges = []
    for road in roads:
        crosses_tile = len(road.segment.edges) > 1
        area = road.region if crosses_tile else road.region - ends
        if span := bridge(road, water | union(areas.values()) if crosses_tile else water):
            bridges.append(span)
            area |= ribbon(span, BRIDGE_WIDTH)
        areas = {segment: below - area for segment, below in areas.items()} | {road.segment: area}
    return areas, bridges


def _half_edge_point(half_edge: str) -> Point:
    """A point just inside the middle of a half-edge."""
    index = HALF_EDGES.index(half_edge)
    edge = EDGES[index // 2]
    return middle(edge) + inward(edge) * (2 + RIGHT * (-25 if index % 2 else 25))


def _monastery(land: Region) -> tuple[Point, int]:
    """As central as it can be, and with grass all round it, since it parts no fields."""
    room = len(land.cores(31))
    return land.sites(room - 3).nearest(CENTRE), max(16, room - 7)


def _village(cities: list[Segment], ends: list[Segment], is_passed: bool) -> tuple[Point, int]:
    """It keeps to the side of its own roads if it has only one, or if another passes it by."""
    if is_passed or len(ends) == 1:
        return CENTRE - unit(sum(inward(end.edges[0]) for end in ends)) * 12, 12
    away_from_walls = sum(inward(edge) * 7 for city in cities for edge in city.edges)
    return CENTRE + away_from_walls, 12 if len(cities) > 1 else 15


def _fields(tile: Tile, land: Region) -> dict[Segment, Region]:
    fields = {
        field: land.joined_to(union(disc(_half_edge_point(name), 2) for name in field.edges))
        for field in segments(tile, "field")
    }
    enclosed = land - union(fields.values())
    return {field: area or enclosed for field, area in fields.items()}
