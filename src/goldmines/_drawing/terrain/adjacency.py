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


def _fields_at(tile: Tile, *half_edges: int) -> list[Segment]:
    names = {HALF_EDGES[index] for index in half_edges}
    return [field for field in segments(tile, "field") if names.intersection(field.edges)]
