"""Reads the board, its figures and its features out of the engine."""

from collections.abc import Iterator

from .._engine import codes as c
from .._engine import reading
from .._engine.shapes import TILE_IDS
from .._engine.state import State
from .._tiles import EDGES, HALF_EDGES, ROTATIONS, SPOTS, TILES
from .cells import SIDE_STEPS, block_of, cell_of, key_of
from .errors import brief
from .notation import FIGURE_KINDS, read_spot
from .values import Cell, Feature, Figure

_AS_LAID = [(tile_id, rotation) for tile_id in TILE_IDS for rotation in ROTATIONS]  # By shape.
_SIDE_OF = {edge: side for side, edge in enumerate(EDGES)} | {
    half_edge: half // 2 for half, half_edge in enumerate(HALF_EDGES)
}


def tile_cell(state: State, tile: int) -> Cell:
    return cell_of(reading.key_of(state, tile))


def board(state: State) -> dict[Cell, tuple[str, int]]:
    return {
        cell_of(reading.key_of(state, tile)): _AS_LAID[reading.shape_of(state, tile)]
        for tile in range(reading.tile_count(state))
    }


def board_gold(state: State) -> dict[Cell, int]:
    return {
        tile_cell(state, tile): nuggets
        for tile in range(reading.tile_count(state))
        if (nuggets := reading.nuggets_on(state, tile))
    }


def spot_of(state: State, segment: int) -> tuple[Cell, str]:
    return tile_cell(state, segment // c.TILE_SEGMENTS), SPOTS[reading.spot_of(state, segment)]


def figures(state: State, feature: int | None = None) -> tuple[Figure, ...]:
    """Those on the board, or on one feature."""
    return tuple(
        Figure(FIGURE_KINDS[kind], player, *spot_of(state, segment))
        for kind, player, segment in reading.figures(state)
        if feature is None or reading.feature_of(state, segment) == feature
    )


def features(state: State) -> list[Feature]:
    roots = dict.fromkeys(reading.feature_of(state, segment) for segment in _segments(state))
    return [_describe(state, root) for root in roots]


def feature_at(state: State, cell: Cell, spot: str) -> Feature:
    if not isinstance(spot, str):
        raise TypeError(f"a spot is text such as 'road E', not {brief(spot)}")
    tile = reading.tile_at(state, key_of(cell))
    if tile == c.NONE:
        raise ValueError(f"no tile lies at {cell[0]},{cell[1]}")
    edge = f" {spot.strip().lower()}"  # An edge alone names whatever lies on it.
    for name in [name for name in SPOTS if name.lower().endswith(edge)] or [read_spot(spot)]:
        segment = reading.segment_at(state, tile, SPOTS.index(name))
        if segment != c.NONE:
            return _describe(state, reading.feature_of(state, segment))
    raise ValueError(f"the tile at {cell[0]},{cell[1]} has no spot {brief(spot)}")


def kind_of(state: State, segment: int) -> str:
    return SPOTS[reading.spot_of(state, segment)].partition(" ")[0]


def tiles_of(state: State, feature: int) -> list[int]:
    """The tiles of a feature, or of a monastery's or garden's block, sorted by cell."""
    if _has_block(state, feature):
        block = block_of(tile_cell(state, feature // c.TILE_SEGMENTS))
        tiles = {reading.tile_at(state, key_of(cell)) for cell in block} - {c.NONE}
    else:
        tiles = {segment // c.TILE_SEGMENTS for segment in reading.segments_of(state, feature)}
    return sorted(tiles, key=lambda tile: reading.key_of(state, tile))


def _has_block(state: State, feature: int) -> bool:
    return kind_of(state, feature) in ("monastery", "garden")


def _as_laid(state: State, tile: int) -> tuple[str, int]:
    return _AS_LAID[reading.shape_of(state, tile)]


def _segments(state: State) -> Iterator[int]:
    for tile in range(reading.tile_count(state)):
        first = tile * c.TILE_SEGMENTS
        yield from range(first, first + len(TILES[_as_laid(state, tile)[0]].segments))


def _sides_of(state: State, segment: int) -> set[int]:
    tile, index = divmod(segment, c.TILE_SEGMENTS)
    tile_id, rotation = _as_laid(state, tile)
    unturned = TILES[tile_id].segments[index]
    return {(_SIDE_OF[edge] + rotation // 90) % 4 for edge in unturned.edges}


def _open_cells(state: State, feature: int) -> tuple[Cell, ...]:
    if _has_block(state, feature):
        reached = set(block_of(tile_cell(state, feature // c.TILE_SEGMENTS)))
    else:
        reached = set()
        for segment in reading.segments_of(state, feature):
            x, y = tile_cell(state, segment // c.TILE_SEGMENTS)
            for side in _sides_of(state, segment):
                reached.add((x + SIDE_STEPS[side][0], y + SIDE_STEPS[side][1]))
    return tuple(cell for cell in sorted(reached) if reading.tile_at(state, key_of(cell)) == c.NONE)


def _describe(state: State, feature: int) -> Feature:
    complete, owners, points, points_if_complete, awards = reading.appraisal(state, feature)
    kind = kind_of(state, feature)
    tiles = tiles_of(state, feature)
    return Feature(
        kind=kind,
        cells=tuple(tile_cell(state, tile) for tile in tiles),
        spots=tuple(sorted(spot_of(state, part) for part in reading.segments_of(state, feature))),
        open_cells=_open_cells(state, feature),
        complete=complete,
        figures=figures(state, feature) if owners else (),
        owners=tuple(player for player in range(len(awards)) if owners >> player & 1),
        points=points,
        points_if_complete=points_if_complete,
        awards=tuple(awards),
        nuggets=0 if kind == "field" else sum(reading.nuggets_on(state, tile) for tile in tiles),
    )
