"""Turns the tile data into flat tables of integers.

A *tile type* numbers a tile id. A *shape* is a type turned: type * 4 + quarter turns. A *face* is
one segment of a shape: shape * TILE_SEGMENTS + the segment's index on the tile. Sides run N E S W.
"""

from .._tiles import EDGES as SIDE_NAMES
from .._tiles import HALF_EDGES, SPOTS, TILES, Segment, Tile
from . import codes as c
from . import names
from .native import zeros

_KINDS = names.by_word("KIND_")
_MARKS = names.by_word("MARK_")
_SPOTS = {tuple(spot.split()): number for number, spot in enumerate(SPOTS)}
_PORTS = {edge: 4 * side + c.MIDDLE_PORT for side, edge in enumerate(SIDE_NAMES)} | {
    edge: 4 * (half // 2) + (0 if half % 2 else c.LAST_PORT) for half, edge in enumerate(HALF_EDGES)
}


def _pile(tile: Tile) -> int:
    if not tile.river:
        return c.PILE_LAND
    return c.PILE_LAKE if len(tile.river) == 1 else c.PILE_RIVER


# Numbered so that sorting a deck by type sorts it by pile, and by id within each pile.
TILE_IDS = tuple(sorted(TILES, key=lambda tile_id: (_pile(TILES[tile_id]), tile_id)))
TYPE_OF = {tile_id: tile_type for tile_type, tile_id in enumerate(TILE_IDS)}

PILE = zeros(c.MAX_TYPES)
TILE_MARKS = zeros(c.MAX_TYPES)
SEGMENT_MARKS = zeros(c.MAX_TYPES)  # Those of all its segments.
SEGMENT_COUNT = zeros(c.MAX_TYPES)
FIELDS = zeros(c.MAX_TYPES)  # A bit for each segment that is one.
BLOCKS = zeros(c.MAX_TYPES)  # The same for monasteries and gardens.
DISTINCT_ROTATIONS = zeros(c.MAX_TYPES)  # 1, 2 or 4

EDGES = zeros(c.MAX_SHAPES)  # Four bits a side, of which one is set: 1 << what lies there.
REFUSALS = zeros(c.MAX_SHAPES)  # The edges that cannot meet its own, each on the opposite side.
EDGE_KIND = zeros(c.MAX_SHAPES * 4)
ON_PORT = [c.NONE] * (c.MAX_SHAPES * c.PORTS)
ON_SPOT = [c.NONE] * (c.MAX_SHAPES * c.MAX_SPOTS)  # Every name of a segment leads to it.

NUMBERS = list(range(c.MAX_FACES))  # In C, copying eight of these is quicker than counting.
FEATURE = zeros(c.MAX_FACES)
SPOT = zeros(c.MAX_FACES)
ENDS = zeros(c.MAX_FACES)  # How many neighbours it waits for. A field waits for ever.
MARKS = zeros(c.MAX_FACES)
BORDERS = zeros(c.MAX_FACES)  # For a field, a bit for each city segment beside it.


def _add_faces(tile_type: int, segments: tuple[Segment, ...]) -> None:
    """What is the same at every rotation."""
    first = tile_type * 4 * c.TILE_SEGMENTS
    for index, segment in enumerate(segments):
        face, kind = first + index, _KINDS[segment.kind]
        FEATURE[face] = kind
        ENDS[face] = len(segment.edges) + (kind == c.KIND_FIELD) or c.BLOCK - 1
        for mark in segment.marks:
            MARKS[face] |= _MARKS[mark]
        for edge in segment.borders:
            BORDERS[face] |= 1 << ON_SPOT[tile_type * 4 * c.MAX_SPOTS + _SPOTS["city", edge]]
        SEGMENT_MARKS[tile_type] |= MARKS[face]
        FIELDS[tile_type] |= (kind == c.KIND_FIELD) << index
        BLOCKS[tile_type] |= (kind >= c.KIND_MONASTERY) << index
    for table in (FEATURE, ENDS, MARKS, BORDERS):
        table[first : first + 4 * c.TILE_SEGMENTS] = table[first : first + c.TILE_SEGMENTS] * 4


def _add_shapes(tile_type: int, tile: Tile) -> None:
    """Each is the one before, after a quarter turn."""
    edges = [_KINDS[edge] for edge in tile.edges]
    ports, spots = _ports_and_spots(tile.segments, edges)
    shown = sum(1 << 4 * side + kind for side, kind in enumerate(edges))
    for shape in range(tile_type * 4, tile_type * 4 + 4):
        EDGES[shape] = shown
        REFUSALS[shape] = ~(shown << 8 | shown >> 8) & 0xFFFF
        EDGE_KIND[shape * 4 : (shape + 1) * 4] = edges
        ON_PORT[shape * c.PORTS : (shape + 1) * c.PORTS] = ports
        ON_SPOT[shape * c.MAX_SPOTS : shape * c.MAX_SPOTS + len(spots)] = spots
        first, count = shape * c.TILE_SEGMENTS, len(tile.segments)
        SPOT[first : first + count] = map(spots.index, range(count))
        shown = (shown << 4 | shown >> 12) & 0xFFFF
        edges, ports = edges[-1:] + edges[:-1], ports[-4:] + ports[:-4]
        roads, cities, fields = spots[:4], spots[4:8], spots[8:16]
        spots[:16] = roads[-1:] + roads[:-1] + cities[-1:] + cities[:-1] + fields[-2:] + fields[:-2]


def _ports_and_spots(
    segments: tuple[Segment, ...], edges: list[int]
) -> tuple[list[int], list[int]]:
    """The index of the segment on each, at rotation 0."""
    ports, spots = [c.NONE] * c.PORTS, [c.NONE] * len(SPOTS)
    for index, segment in enumerate(segments):
        if not segment.edges:
            spots[SPOTS.index(segment.spot)] = index
        for edge in segment.edges:
            ports[_PORTS[edge]] = spots[_SPOTS[segment.kind, edge]] = index
    for side, kind in enumerate(edges):
        middle = 4 * side + c.MIDDLE_PORT
        ports[middle] = ports[middle + 1] = ports[4 * side if kind == c.KIND_FIELD else middle]
    return ports, spots


def _looks_the_same(tile_type: int, tile: Tile, turns: int) -> bool:
    return (
        not TILE_MARKS[tile_type] & c.POINTING_MARKS
        and EDGES[tile_type * 4 + turns] == EDGES[tile_type * 4]
        and {segment.rotated(90 * turns) for segment in tile.segments} == set(tile.segments)
    )


def _add_type(tile_type: int, tile: Tile) -> None:
    if len(tile.segments) > c.TILE_SEGMENTS:
        raise ValueError(f"tile {tile.id} has more segments than TILE_SEGMENTS allows")
    PILE[tile_type] = _pile(tile)
    TILE_MARKS[tile_type] = sum(_MARKS[mark] for mark in tile.marks)
    SEGMENT_COUNT[tile_type] = len(tile.segments)
    _add_shapes(tile_type, tile)
    _add_faces(tile_type, tile.segments)
    repeats = (turns for turns in (1, 2) if _looks_the_same(tile_type, tile, turns))
    DISTINCT_ROTATIONS[tile_type] = next(repeats, 4)


for _type, _tile_id in enumerate(TILE_IDS):
    _add_type(_type, TILES[_tile_id])
