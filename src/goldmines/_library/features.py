"""Reads whole features out of the engine. Each is known by the number of its root segment."""

from functools import cache

from .._engine import codes as c
from .._engine import reading
from .._engine.state import State
from .._tiles import EDGES, HALF_EDGES, SPOTS, TILES
from .cells import BLOCK_KEY_STEPS, SIDE_KEY_STEPS, cell_of, key_of
from .errors import brief
from .parts import read_spot
from .position import AS_LAID, figures, spot_of
from .values import Cell, Feature

_KINDS = [spot.partition(" ")[0] for spot in SPOTS]
_WITH_BLOCK = ("monastery", "garden")
_ON_EDGE = {  # An edge alone names whatever lies on it.
    edge.lower(): [spot for spot in SPOTS if spot.endswith(f" {edge}")]
    for edge in (*EDGES, *HALF_EDGES, "inner")
}
_STEP_ACROSS = dict(zip(EDGES, SIDE_KEY_STEPS, strict=True)) | {
    half_edge: SIDE_KEY_STEPS[half // 2] for half, half_edge in enumerate(HALF_EDGES)
}


def features(state: State) -> list[Feature]:
    roots = dict.fromkeys(
        reading.feature_of(state, tile * c.TILE_SEGMENTS + index)
        for tile in range(reading.tile_count(state))
        for index in range(len(_reach(reading.shape_of(state, tile))))
    )
    return [_describe(state, root) for root in roots]


def feature_at(state: State, cell: Cell, spot: str) -> Feature:
    if not isinstance(spot, str):
        raise TypeError(f"a spot is text such as 'road E', not {brief(spot)}")
    tile = reading.tile_at(state, key_of(cell))
    if tile == c.NONE:
        raise ValueError(f"no tile lies at {cell[0]},{cell[1]}")
    for name in _ON_EDGE.get(spot.strip().lower()) or [read_spot(spot)]:
        segment = reading.segment_at(state, tile, SPOTS.index(name))
        if segment != c.NONE:
            return _describe(state, reading.feature_of(state, segment))
    raise ValueError(f"the tile at {cell[0]},{cell[1]} has no spot {brief(spot)}")


def least_points(state: State, feature: Feature) -> int:
    """What it scores at the least once complete: each of its open cells brings it a tile."""
    cell, spot = feature.spots[0]
    segment = reading.segment_at(state, reading.tile_at(state, key_of(cell)), SPOTS.index(spot))
    root = reading.feature_of(state, segment)
    return reading.points_once_complete(state, root, len(feature.open_cells))


def kind_of(state: State, feature: int) -> str:
    return _KINDS[reading.spot_of(state, feature)]


def tiles_of(state: State, feature: int) -> dict[Cell, int]:
    """The tiles of a feature, or of a monastery's or garden's block, by cell and sorted."""
    if kind_of(state, feature) in _WITH_BLOCK:
        centre = reading.key_of(state, feature // c.TILE_SEGMENTS)
        keys = [centre + step for step in BLOCK_KEY_STEPS]
    else:
        segments = reading.segments_of(state, feature)
        keys = sorted([reading.key_of(state, part // c.TILE_SEGMENTS) for part in segments])
    return {cell_of(key): tile for key in keys if (tile := reading.tile_at(state, key)) != c.NONE}


@cache
def _reach(shape: int) -> list[tuple[int, ...]]:
    """For each segment of a tile as it lies, the steps to the keys of the cells that it needs."""
    tile_id, rotation = AS_LAID[shape]
    return [
        BLOCK_KEY_STEPS
        if segment.kind in _WITH_BLOCK
        else tuple({_STEP_ACROSS[edge] for edge in segment.rotated(rotation).edges})
        for segment in TILES[tile_id].segments
    ]


def _open_cells(state: State, segments: list[int]) -> tuple[Cell, ...]:
    empty = set()
    for segment in segments:
        tile, index = divmod(segment, c.TILE_SEGMENTS)
        key = reading.key_of(state, tile)
        for step in _reach(reading.shape_of(state, tile))[index]:
            if reading.tile_at(state, key + step) == c.NONE:
                empty.add(key + step)
    return tuple(map(cell_of, sorted(empty)))


def _describe(state: State, feature: int) -> Feature:
    complete, owners, points, points_if_complete, awards = reading.appraisal(state, feature)
    kind, tiles = kind_of(state, feature), tiles_of(state, feature)
    segments = reading.segments_of(state, feature)
    claimable = () if kind == "field" else tiles.values()
    return Feature(
        kind=kind,
        cells=tuple(tiles),
        spots=tuple(sorted([spot_of(state, segment) for segment in segments])),
        open_cells=_open_cells(state, segments),
        complete=complete,
        figures=figures(state, feature) if owners else (),
        owners=tuple([player for player in range(len(awards)) if owners >> player & 1]),
        points=points,
        points_if_complete=points_if_complete,
        awards=tuple(awards),
        nuggets=sum([state.gold.lying_at(tile) for tile in claimable]),
    )
