"""The *places* of a tile: where on it a segment lies, by names that turn and reflect with it."""

from ..._engine import codes as c
from ..._engine.shapes import ON_SPOT
from ..._tiles import EDGES, HALF_EDGES, SPOTS

PLACES = (*EDGES, *HALF_EDGES, "inner", "block")


def places_by_face() -> list[int]:
    """For each of the engine's faces, a bit for each of its places."""
    bits = [0] * c.MAX_FACES
    for spot, name in enumerate(SPOTS):
        place = PLACES.index(name.partition(" ")[2] or "block")
        for shape in range(c.MAX_SHAPES):
            if (index := ON_SPOT[shape * c.MAX_SPOTS + spot]) != c.NONE:
                bits[shape * c.TILE_SEGMENTS + index] |= 1 << place
    return bits
