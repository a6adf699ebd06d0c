"""The words of a move: what follows each kind, and how each part is read, written and packed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .._engine import codes as c
from .._engine import names
from .._engine.shapes import KIND_OF, TILE_IDS
from .._tiles import ROTATIONS, SPOTS
from .cells import cell_of, checked_cell, key_of
from .errors import brief
from .values import Cell

ACTIONS = names.by_word("DO_")
KINDS = names.by_code("DO_")
FIGURE_KINDS = {action: KINDS[action] for action in range(c.FIRST_FIGURE, c.LAST_FIGURE + 1)}

TILES_BY_TEXT = {tile_id.lower(): tile_id for tile_id in TILE_IDS}
_SPOTS_BY_TEXT = {spot.lower(): spot for spot in SPOTS}


@dataclass(frozen=True)
class Part:
    """One thing that a move names, such as a cell. It becomes the move's `attribute`."""

    attribute: str
    example: str
    pattern: str
    read: Callable[[str], Any]
    """From lower-case text that matches the pattern. Raises `ValueError` with the cause."""
    pack: Callable[[Any], int]
    """Its bits of the engine's move."""
    unpack: Callable[[int, int], Any]
    """From the engine's target and detail."""
    write: Callable[[Any], str] = str


def _read_tile(text: str) -> str:
    if text not in TILES_BY_TEXT:
        raise ValueError(f"there is no tile {brief(text)}")
    return TILES_BY_TEXT[text]


def _read_cell(text: str) -> Cell:
    return checked_cell(tuple(map(int, text.split(","))))


def _read_rotation(text: str) -> int:
    if int(text) not in ROTATIONS:
        raise ValueError("the rotation must be 0, 90, 180 or 270")
    return int(text)


def read_spot(text: str) -> str:
    spot = _SPOTS_BY_TEXT.get(" ".join(text.lower().split()))
    if spot is None:
        raise ValueError(
            f"{brief(text)} is no spot: one reads like 'road E', 'city N', 'field NNW',"
            " 'field inner', 'monastery' or 'garden'"
        )
    return spot


TILE = Part(
    "tile",
    "U",
    r"\w+",
    _read_tile,
    pack=lambda tile: KIND_OF[tile] << c.TARGET_SHIFT,
    unpack=lambda target, _: TILE_IDS[target],
)
CELL = Part(
    "cell",
    "1,0",
    r"[-+]?[0-9]+ ?, ?[-+]?[0-9]+",
    _read_cell,
    pack=lambda cell: key_of(cell) << c.TARGET_SHIFT,
    unpack=lambda target, _: cell_of(target),
    write=lambda cell: f"{cell[0]},{cell[1]}",
)
ROTATION = Part(
    "rotation",
    "90",
    r"-?[0-9]+",
    _read_rotation,
    pack=ROTATIONS.index,
    unpack=lambda _, detail: ROTATIONS[detail],
)
SPOT = Part(
    "spot",
    "road E",
    r"\w+(?: \w+)?",
    read_spot,
    pack=SPOTS.index,
    unpack=lambda _, detail: SPOTS[detail],
)

# The ways to go on from each first word. A move with no target takes the first, others the last.
FORMS: dict[str, list[tuple[Part, ...]]] = {
    **{kind: [()] for kind in ACTIONS},
    **{kind: [(SPOT,)] for kind in FIGURE_KINDS.values()},
    "draw": [(TILE,)],
    "tile": [(CELL, ROTATION)],
    "gold": [(CELL,)],
    "take": [(CELL,)],
}
