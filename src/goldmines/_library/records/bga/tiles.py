"""Board Game Arena's numbers for the base game's tiles, for their pieces and for their parts."""

from ...._tiles import EDGES, HALF_EDGES, ROTATIONS, TILES
from .refusals import damaged, unsupported

# Our ids, in the order of their types 1 to 24. Their pieces are numbered in the same order.
_TYPES = "TSNMPOGFIHEKJLDUVWXBACRQ"
_PIECES = [tile for tile in _TYPES for _ in range(TILES[tile].count)]
# Their straight road starts north to south, and ours east to west.
_QUARTERS_AHEAD = {"U": 1}
# The spots at our rotation 0, in the order of `pos`. A dash is a number that they do not use.
_SPOTS_OF_ALIKE = {
    "A": "monastery, road S, field NNW",
    "B": "monastery, field NNW",
    "C": "city N",
    "DJOP": "road E, city N, field ENE, field ESE",
    "EMN": "city N, field ENE",
    "FG": "city E, field NNW, field SSE",
    "H": "city N, city S, field ENE",
    "I": "city N, city W, field ENE",
    "K": "road S, city N, field ENE, field SSW",
    "L": "road W, road E, road S, city N, field ENE, field SSW, field ESE",
    "QR": "city N, field SSE",
    "ST": "road S, city N, field SSW, field SSE",
    "U": "road E, -, field ESE, field NNW",
    "V": "road S, field NNW, field SSW",
    "W": "road W, road E, road S, field NNW, field SSW, field ESE",
    "X": "road W, road E, road S, road N, field NNW, field NNE, field ESE, field SSW",
}
_SPOTS = {
    tile: {pos: spot for pos, spot in enumerate(spots.split(", "), start=1) if spot != "-"}
    for alike, spots in _SPOTS_OF_ALIKE.items()
    for tile in alike
}

TYPE_COUNT, PIECE_COUNT = len(_TYPES), len(_PIECES)


def tile_of_type(number: int) -> str:
    return _numbered(_TYPES, number, "type", "bga_tile_type")


def tile_of_piece(number: int) -> str:
    return _numbered(_PIECES, number, "tile_id", "bga_piece")


def our_rotation(tile: str, ori: int) -> int:
    if not 1 <= ori <= len(ROTATIONS):
        raise damaged("bga_value", key="ori", value=ori)
    return ROTATIONS[(ori - 1 + _QUARTERS_AHEAD.get(tile, 0)) % len(ROTATIONS)]


def our_spot(tile: str, rotation: int, pos: int) -> str:
    if pos not in _SPOTS[tile]:
        raise damaged("bga_no_spot", pos=pos, tile=tile)
    kind, _, side = _SPOTS[tile][pos].partition(" ")
    if not side:
        return kind
    sides = EDGES if side in EDGES else HALF_EDGES
    return f"{kind} {sides[(sides.index(side) + rotation * len(sides) // 360) % len(sides)]}"


def _numbered(tiles: str | list[str], number: int, key: str, fault: str) -> str:
    if number < 1:
        raise damaged("bga_value", key=key, value=number)
    if number > len(tiles):
        raise unsupported(fault, str(number))
    return tiles[number - 1]
