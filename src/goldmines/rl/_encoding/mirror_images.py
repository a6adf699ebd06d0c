"""Which tile is the mirror image of which, worked out from what the tiles show."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache

from ..._engine import codes as c
from ..._engine import keys
from ..._engine.expansions.flier import heading
from ..._engine.shapes import TYPE_OF
from ..._library.setup import start_tile, tiles_in_play
from ..._tiles import EDGES, HALF_EDGES, ROTATIONS, TILES


@cache
def moved_edge(edge: str, rotation: int, mirrored: bool) -> str:
    """An edge or a half-edge, after east and west are swapped and then the tile is turned."""
    ring = EDGES if edge in EDGES else HALF_EDGES
    place = ring.index(edge.translate(str.maketrans("EW", "WE")) if mirrored else edge)
    return ring[(place + rotation * len(ring) // 360) % len(ring)]


@cache
def _look(tile_id: str, rotation: int, mirrored: bool) -> Hashable:
    """All that the rules see of a tile that is laid so. It is turned or mirrored, and not both."""
    tile = TILES[tile_id]

    def moved(edges: Iterable[str]) -> frozenset[str]:
        return frozenset(moved_edge(edge, rotation, mirrored) for edge in edges)

    ahead = c.START_KEY + heading(TYPE_OF[tile_id] * 4 + ROTATIONS.index(rotation))
    flight = (-keys.x_of(ahead) if mirrored else keys.x_of(ahead), keys.y_of(ahead))
    segments = {(s.kind, moved(s.edges), s.marks, moved(s.borders)) for s in tile.segments}
    return frozenset(segments), moved(tile.river), tile.marks, "flier" in tile.marks and flight


@cache
def mirror_images(expansions: tuple[str, ...]) -> Mapping[str, tuple[str, int]]:
    """For each tile in play that has one, the id and the rotation that look like it in a mirror.

    The two have as many copies, so that the image of a game is a game with the same tiles.
    """
    copies = dict(tiles_in_play(expansions))
    copies[start_tile(expansions)] += 1
    images: dict[str, tuple[str, int]] = {}
    for tile_id in sorted(copies):
        for other in (tile_id, *sorted(copies)):
            if tile_id in images or other in images or copies[other] != copies[tile_id]:
                continue
            for rotation in ROTATIONS:
                if _look(other, rotation, False) == _look(tile_id, 0, True):
                    images |= {tile_id: (other, rotation), other: (tile_id, rotation)}
                    break
    return images


@cache
def without_an_image(expansions: tuple[str, ...]) -> list[str]:
    return sorted(tiles_in_play(expansions).keys() - mirror_images(expansions).keys())
