"""Questions about which segments of a tile lie next to which."""

from goldmines._tiles import EDGES, HALF_EDGES, Segment, Tile


def segments(tile: Tile, kind: str) -> list[Segment]:
    return [segment for segment in tile.segments if segment.kind == kind]


def fields_beside(tile: Tile, edge: str) -> list[Segment]:
    """The fields on the two halves of an edge."""
    first = 2 * EDGES.index(edge)
    return _fields_at(tile, first, first + 1)


def fields_at_corner(tile: Tile, corner: int) -> list[Segment]:
    return _fields_at(tile, 2 * corner - 1, 2 * corner)


def fields_along(tile: Tile, city: Segment) -> list[Segment]:
    return [field for field in segments(tile, "field") if city.edges[0] in field.borders]


def city_between(tile: Tile, fields: list[Segment]) -> Segment | None:
    """The city that two different fields both border, and that may thus be what parts them."""
    if len(fields) == 2:
        for city in segments(tile, "city"):
            if all(city.edges[0] in field.borders for field in fields):
                return city
    return None


def city_reaching(tile: Tile, corner: int) -> Segment | None:
    """The city that parts a field, at a corner, from another field or from another city."""
    fields = fields_at_corner(tile, corner)
    if len(fields) != 1:
        return city_between(tile, fields)
    cities = segments(tile, "city")
    at_corner = {edge for city in cities for edge in city.edges} & {
        EDGES[corner - 1],
        EDGES[corner],
    }
    if at_corner <= set(fields[0].borders):
        return None
    return next((city for city in cities if city.edges[0] in fields[0].borders), None)


def has_lake(tile: Tile) -> bool:
    return "ferry" in tile.marks


def passes_under(tile: Tile, road: Segment) -> bool:
    """Whether a road crosses the tile and yet parts no field, as only a tunnel can."""
    return len(road.edges) > 1 and all(len(fields_beside(tile, edge)) == 1 for edge in road.edges)


def _fields_at(tile: Tile, *half_edges: int) -> list[Segment]:
    names = {HALF_EDGES[index] for index in half_edges}
    return [field for field in segments(tile, "field") if names.intersection(field.edges)]
