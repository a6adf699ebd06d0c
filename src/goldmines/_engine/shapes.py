"""Turns the tile data into flat tables of integers.

A *tile type* numbers a tile id. A *shape* is a type turned: type * 4 + quarter turns. A *face* is
one segment of a shape: shape * TILE_SEGMENTS + the segment's index on the tile. Sides run N E S W.
"""

from .._tiles import EDGES as SIDE_NAMES
from .._tiles import HALF_EDGES, ROTATIONS, SPOTS, TILES, Segment, Tile
from . import codes as c
from . import names
from .native import zeros

_KINDS = names.by_word("KIND_")
_MARKS = names.by_word("MARK_")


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

FEATURE = zeros(c.MAX_FACES)
SPOT = zeros(c.MAX_FACES)
ENDS = zeros(c.MAX_FACES)  # How many neighbours it waits for. A field waits for ever.
MARKS = zeros(c.MAX_FACES)
BORDERS = zeros(c.MAX_FACES)  # For a field, a bit for each city segment beside it.


def _set_middle(shape: int, side: int, index: int) -> None:
    middle = shape * c.PORTS + 4 * side + c.MIDDLE_PORT
    ON_PORT[middle] = ON_PORT[middle + 1] = index


def _add_face(shape: int, index: int, segment: Segment, segments: list[Segment]) -> None:
    face = shape * c.TILE_SEGMENTS + index
    FEATURE[face] = _KINDS[segment.kind]
    SPOT[face] = SPOTS.index(segment.spot)
    ENDS[face] = len(segment.edges) + (segment.kind == "field") or c.BLOCK - 1
    MARKS[face] = sum(_MARKS[mark] for mark in segment.marks)
    BORDERS[face] = sum(
        1 << other
        for other, city in enumerate(segments)
        if city.edges and city.edges[0] in segment.borders
    )
    ON_SPOT[shape * c.MAX_SPOTS + SPOT[face]] = index
    for edge in segment.edges:
        ON_SPOT[shape * c.MAX_SPOTS + SPOTS.index(f"{segment.kind} {edge}")] = index
        if edge in HALF_EDGES:
            side, half = divmod(HALF_EDGES.index(edge), 2)
            ON_PORT[shape * c.PORTS + 4 * side + (0 if half else 3)] = index
        else:
            _set_middle(shape, SIDE_NAMES.index(edge), index)


def _add_shape(shape: int, segments: list[Segment], edges: tuple[str, ...]) -> None:
    for index, segment in enumerate(segments):
        _add_face(shape, index, segment, segments)
    for side in range(4):
        edge_kind = _KINDS[edges[side - shape % 4]]
        EDGE_KIND[shape * 4 + side] = edge_kind
        EDGES[shape] |= 1 << (4 * side + edge_kind)
        REFUSALS[shape] |= (15 ^ 1 << edge_kind) << 4 * (side ^ 2)
        if edge_kind == c.KIND_FIELD:
            _set_middle(shape, side, ON_PORT[shape * c.PORTS + 4 * side])


def _add_type(tile_type: int, tile: Tile) -> None:
    if len(tile.segments) > c.TILE_SEGMENTS:
        raise ValueError(f"tile {tile.id} has more segments than TILE_SEGMENTS allows")
    PILE[tile_type] = _pile(tile)
    TILE_MARKS[tile_type] = sum(_MARKS[mark] for mark in tile.marks)
    shown = {mark for segment in tile.segments for mark in segment.marks}
    SEGMENT_MARKS[tile_type] = sum(_MARKS[mark] for mark in shown)
    SEGMENT_COUNT[tile_type] = len(tile.segments)
    for index, segment in enumerate(tile.segments):
        FIELDS[tile_type] |= (_KINDS[segment.kind] == c.KIND_FIELD) << index
        BLOCKS[tile_type] |= (_KINDS[segment.kind] >= c.KIND_MONASTERY) << index
    edges = tile.edges
    looks = set()
    for turns, rotation in enumerate(ROTATIONS):
        shape = tile_type * 4 + turns
        segments = [segment.rotated(rotation) for segment in tile.segments]
        _add_shape(shape, segments, edges)
        looks.add((EDGES[shape], frozenset(segments)))
    points_somewhere = TILE_MARKS[tile_type] & c.POINTING_MARKS
    DISTINCT_ROTATIONS[tile_type] = len(ROTATIONS if points_somewhere else looks)


for _type, _tile_id in enumerate(TILE_IDS):
    _add_type(_type, TILES[_tile_id])
