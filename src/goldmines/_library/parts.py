"""The things that a move names, and how each is read, written and packed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .._engine import codes as c
from .._engine import names
from .._engine.shapes import TILE_IDS, TYPE_OF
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


def _read_figure(text: str) -> str:
    if text not in FIGURE_KINDS.values():
        raise ValueError(
            f"{brief(text)} is no figure: there are {', '.join(FIGURE_KINDS.values())}"
        )
    return text


def _read_number(text: str, most: int = c.DETAIL_MASK) -> int:
    if int(text) > most:
        raise ValueError(f"no such move has a number over {most}")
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
    pack=lambda tile: TYPE_OF[tile] << c.TARGET_SHIFT,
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
AT_CELL = replace(
    CELL,
    example="at 1,0",
    pattern=f"at {CELL.pattern}",
    read=lambda text: _read_cell(text.removeprefix("at ")),
    write=lambda cell: f"at {CELL.write(cell)}",
)
FIGURE = Part(
    "figure",
    "follower",
    r"\w+",
    _read_figure,
    pack=ACTIONS.__getitem__,
    unpack=lambda _, detail: FIGURE_KINDS[detail],
)
NUMBER = Part(
    "number",
    "2",
    r"[0-9]+",
    _read_number,
    pack=int,
    unpack=lambda _, detail: detail,
)
LARGE_NUMBER = replace(
    NUMBER,
    read=lambda text: _read_number(text, c.TARGET_MASK),
    pack=lambda number: number << c.TARGET_SHIFT,
    unpack=lambda target, _: target,
)


def word_among(codes: Mapping[str, int]) -> Part:
    """One of a few words, whose code is the move's detail."""
    words = {code: word for word, code in codes.items()}

    def read(text: str) -> str:
        if text not in codes:
            raise ValueError(f"{brief(text)} is none of {', '.join(codes)}")
        return text

    example = next(iter(codes))
    return Part("word", example, r"\w+", read, codes.__getitem__, lambda _, detail: words[detail])


def figure_among(count: int, name: str, step: int) -> Part:
    """One of the first kinds of figure, as a digit of a detail in which it counts `step`."""
    kinds = list(FIGURE_KINDS.values())[:count]

    def read(text: str) -> str:
        if text not in kinds:
            raise ValueError(f"{brief(text)} is no {name}: there are {', '.join(kinds)}")
        return text

    return replace(
        FIGURE,
        read=read,
        pack=lambda kind: kinds.index(kind) * step,
        unpack=lambda _, detail: kinds[detail // step % count],
    )


_FOLLOWER = figure_among(c.FOLLOWER_KINDS, "follower", 1)
_ITS_SPOT = replace(
    SPOT,
    pack=lambda spot: SPOTS.index(spot) * c.FOLLOWER_KINDS,
    unpack=lambda _, detail: SPOTS[detail // c.FOLLOWER_KINDS],
)

Forms = list[tuple[Part, ...]]
"""The ways to go on from a first word. A move with no target takes the first, others the last."""

BARE: Forms = [()]
ON_A_SPOT: Forms = [(SPOT,), (SPOT, AT_CELL)]
ON_A_FOLLOWER: Forms = [(_FOLLOWER, _ITS_SPOT, AT_CELL)]
