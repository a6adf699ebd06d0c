"""The tiles of every set, read from one data file a set."""

from collections.abc import Mapping
from types import MappingProxyType

from .reader import read_set
from .tile import EDGES, HALF_EDGES, ROTATIONS, SPOTS, Segment, Tile

__all__ = ["EDGES", "EXPANSIONS", "HALF_EDGES", "ROTATIONS", "SPOTS", "TILES", "Segment", "Tile"]

EXPANSIONS = (
    "gold",
    "river",
    "abbot",
    "inns",
    "traders",
    "flier",
    "ferries",
    "mage",
    "robbers",
    "messengers",
    "crops",
    "dragon",
)

_all_tiles = [tile for name in ("base", *EXPANSIONS) for tile in read_set(name)]
TILES: Mapping[str, Tile] = MappingProxyType(
    {tile.id: tile for tile in sorted(_all_tiles, key=lambda tile: tile.id)}
)
