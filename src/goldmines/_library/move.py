"""Moves, and their text."""

import re
from dataclasses import FrozenInstanceError
from typing import Any, NoReturn, final

from .._engine import codes as c
from .._engine import names
from .._engine.shapes import KIND_OF, TILE_IDS
from .._tiles import ROTATIONS, SPOTS
from .cells import MAX_COORDINATE, cell_of, key_of
from .errors import IllegalMove, brief
from .values import Cell

MAX_MOVE_LENGTH = 200

_ACTIONS = names.by_word("DO_")
_KINDS = names.by_code("DO_")
FIGURE_KINDS = {action: _KINDS[action] for action in range(c.DO_FOLLOWER, c.DO_RECALL)}

# What follows the first word of each kind of move.
_PARTS = {
    "draw": ("tile",),
    "tile": ("cell", "rotation"),
    "gold": ("cell",),
    "take": ("cell",),
    **dict.fromkeys(FIGURE_KINDS.values(), ("spot",)),
}
_PATTERNS = {
    "tile": r"\w+",
    "cell": r"[-+]?[0-9]+ ?, ?[-+]?[0-9]+",
    "rotation": r"-?[0-9]+",
    "spot": r"\w+(?: \w+)?",
}
_EXAMPLES = {"tile": "U", "cell": "1,0", "rotation": "90", "spot": "road E"}
_TILES_BY_TEXT = {tile_id.lower(): tile_id for tile_id in TILE_IDS}
_SPOTS_BY_TEXT = {spot.lower(): spot for spot in SPOTS}


@final
class Move:
    """One decision. Moves come from `Game.legal_moves` and `Move.parse`.

    >>> move = Move.parse("Tile 1, 0  90")
    >>> str(move), move.kind, move.cell, move.rotation, move.spot
    ('tile 1,0 90', 'tile', (1, 0), 90, None)
    """

    __slots__ = ("_code", "_text", "cell", "kind", "rotation", "spot", "tile")

    kind: str
    """The first word of its text."""
    cell: Cell | None
    rotation: int | None
    spot: str | None
    """Where on the tile a figure goes: `road E`, `field inner`, `monastery`."""
    tile: str | None
    """The id that a `draw` names."""
    _code: int
    _text: str

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError('make a Move from its text, as in Move.parse("tile 1,0 90")')

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move in any letter case and spacing. Raises `IllegalMove` if it is not one."""
        if not isinstance(text, str):
            _unreadable(f"a move is a Move or its text, not {brief(text)}", text)
        if len(text) > MAX_MOVE_LENGTH:
            _unreadable(f"a move's text has at most {MAX_MOVE_LENGTH} characters", text)
        return _BY_TEXT.get(text) or _read(text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move.parse({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError("a Move cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError("a Move cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move.parse, (self._text,)


def _make(
    kind: str,
    cell: Cell | None = None,
    rotation: int | None = None,
    spot: str | None = None,
    tile: str | None = None,
) -> Move:
    target = key_of(cell) if cell else KIND_OF[tile] if tile else 0
    detail = SPOTS.index(spot) if spot else ROTATIONS.index(rotation or 0)
    words = (kind, tile, spot, cell and f"{cell[0]},{cell[1]}", rotation)
    fields = {
        "kind": kind,
        "cell": cell,
        "rotation": rotation,
        "spot": spot,
        "tile": tile,
        "_code": _ACTIONS[kind] << c.ACTION_SHIFT | target << c.TARGET_SHIFT | detail,
        "_text": " ".join(str(word) for word in words if word is not None),
    }
    move = object.__new__(Move)
    for name, value in fields.items():
        object.__setattr__(move, name, value)
    return move


def _unreadable(message: str, text: object) -> NoReturn:
    raise IllegalMove(message, "unreadable", {"move": brief(text)})


def _read(text: str) -> Move:
    kind, _, rest = " ".join(text.lower().split()).partition(" ")
    if kind not in _ACTIONS:
        _unreadable(f"{brief(text)} is no move: one starts with {', '.join(_ACTIONS)}", text)
    parts = _PARTS.get(kind, ())
    found = re.fullmatch(" ".join(f"(?P<{part}>{_PATTERNS[part]})" for part in parts), rest)
    if not found:
        example = " ".join([kind, *(_EXAMPLES[part] for part in parts)])
        _unreadable(f"cannot read {brief(text)}: write it like {example!r}", text)
    try:
        return _make(kind, **{part: _read_part(part, found[part]) for part in parts})
    except ValueError as error:
        _unreadable(f"cannot read {brief(text)}: {error}", text)


def _read_part(part: str, text: str) -> Any:
    if part == "cell":
        cell = tuple(map(int, text.split(",")))
        if max(map(abs, cell)) > MAX_COORDINATE:
            raise ValueError(f"a cell's coordinates lie within ±{MAX_COORDINATE}")
        return cell
    if part == "rotation":
        if int(text) not in ROTATIONS:
            raise ValueError("the rotation must be 0, 90, 180 or 270")
        return int(text)
    if part == "spot":
        return read_spot(text)
    if text not in _TILES_BY_TEXT:
        raise ValueError(f"there is no tile {brief(text)}")
    return _TILES_BY_TEXT[text]


def read_spot(text: str) -> str:
    spot = _SPOTS_BY_TEXT.get(" ".join(text.lower().split()))
    if spot is None:
        raise ValueError(
            f"{brief(text)} is no spot: one reads like 'road E', 'city N', 'field NNW',"
            " 'field inner', 'monastery' or 'garden'"
        )
    return spot


class _MovesByCode(dict[int, Move]):
    """Each move that the engine lists is made once, so that listing allocates nothing."""

    LIMIT = 20_000  # Several times what ordinary games meet. Odd boards cannot fill memory.

    def __missing__(self, code: int) -> Move:
        if len(self) >= self.LIMIT:
            self.clear()
            _BY_TEXT.clear()
        kind = _KINDS[code >> c.ACTION_SHIFT]
        target, detail = code >> c.TARGET_SHIFT & c.TARGET_MASK, code & c.DETAIL_MASK
        parts = _PARTS.get(kind, ())
        move = _make(
            kind,
            cell=cell_of(target) if "cell" in parts else None,
            rotation=ROTATIONS[detail] if "rotation" in parts else None,
            spot=SPOTS[detail] if "spot" in parts else None,
            tile=TILE_IDS[target] if "tile" in parts else None,
        )
        self[code] = _BY_TEXT[move._text] = move
        return move


_BY_TEXT: dict[str, Move] = {}
move_of = _MovesByCode().__getitem__
