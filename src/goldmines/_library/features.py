"""Reads whole features out of the engine. Each is known by the number of its root segment."""

from .._engine import codes as c
from .._engine import reading
from .._engine.state import State
from .._tiles import EDGES, HALF_EDGES, SPOTS
from .cells import cell_of, key_of
from .errors import brief
from .parts import read_spot
from .position import figures
from .values import Cell, Feature

_KINDS = [spot.partition(" ")[0] for spot in SPOTS]
_WITH_BLOCK = ("monastery", "garden")
_ON_EDGE = {  # An edge alone names whatever lies on it.
    edge.lower(): [spot for spot in SPOTS if spot.endswith(f" {edge}")]
    for edge in (*EDGES, *HALF_EDGES, "inner")
}


def features(state: State) -> list[Feature]:
    return [_describe(state, root) for root in reading.roots(state)]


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
    return _tiles(state, kind_of(state, feature), *reading.extent(state, feature))


def _tiles(
    state: State, kind: str, places: list[tuple[int, int]], needed: set[int]
) -> dict[Cell, int]:
    keys = sorted(needed if kind in _WITH_BLOCK else [key for key, _ in places])
    return {cell_of(key): tile for key in keys if (tile := reading.tile_at(state, key)) != c.NONE}


def _describe(state: State, feature: int) -> Feature:
    complete, owners, points, points_if_complete, awards = reading.appraisal(state, feature)
    kind, (places, needed) = kind_of(state, feature), reading.extent(state, feature)
    tiles = _tiles(state, kind, places, needed)
    empty = [key for key in sorted(needed) if reading.tile_at(state, key) == c.NONE]
    claimable = () if kind == "field" else tiles.values()
    return Feature(
        kind=kind,
        cells=tuple(tiles),
        spots=tuple(sorted([(cell_of(key), SPOTS[spot]) for key, spot in places])),
        open_cells=tuple(map(cell_of, empty)),
        complete=complete,
        figures=figures(state, feature) if owners else (),
        owners=tuple([player for player in range(len(awards)) if owners >> player & 1]),
        points=points,
        points_if_complete=points_if_complete,
        awards=tuple(awards),
        nuggets=sum([state.gold.lying_at(tile) for tile in claimable]),
    )
