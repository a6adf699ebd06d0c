"""Moves, and their text."""

import re
from dataclasses import FrozenInstanceError
from functools import lru_cache
from typing import Any, NoReturn, final

from .._engine.moves import action_of, detail_of, packed, target_of
from .errors import IllegalMove, brief
from .notation import FORMS
from .parts import ACTIONS, KINDS, Part
from .values import Cell

MAX_MOVE_LENGTH = 200


@final
class Move:
    """One decision. Moves come from `Game.legal_moves` and `Move.parse`.

    >>> move = Move.parse("Tile 1, 0  90")
    >>> str(move), move.kind, move.cell, move.rotation, move.spot
    ('tile 1,0 90', 'tile', (1, 0), 90, None)
    """

    __slots__ = (
        "_code",
        "_text",
        "cell",
        "edges",
        "figure",
        "kind",
        "number",
        "player",
        "rotation",
        "spot",
        "tile",
        "word",
    )

    kind: str
    """The first word of its text."""
    cell: Cell | None
    rotation: int | None
    spot: str | None
    """Where on the tile a figure goes: `road E`, `field inner`, `monastery`."""
    tile: str | None
    """The id that a `draw` names."""
    figure: str | None
    """A kind of figure that the move names after its first word."""
    number: int | None
    """What a `roll` shows, the space of a `robber`, or the loot of a `rob`."""
    player: int | None
    """The owner of the knight that a `princess` names."""
    edges: tuple[str, str] | None
    """The two that a `ferry` joins."""
    word: str | None
    """What follows `dismiss`, `advance`, `reveal` or `crop`."""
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


def _make(kind: str, parts: dict[Part, Any]) -> Move:
    fields = dict.fromkeys(Move.__slots__) | {part.attribute: parts[part] for part in parts}
    fields["kind"] = kind
    fields["_text"] = " ".join([kind, *(part.write(parts[part]) for part in parts)])
    fields["_code"] = packed(ACTIONS[kind], 0, 0) | sum(p.pack(parts[p]) for p in parts)
    move = object.__new__(Move)
    for name, value in fields.items():
        object.__setattr__(move, name, value)
    return move


def _unreadable(message: str, text: object) -> NoReturn:
    raise IllegalMove(message, "unreadable", {"move": brief(text)})


def _read(text: str) -> Move:
    kind, _, rest = " ".join(text.lower().split()).partition(" ")
    if kind not in FORMS:
        _unreadable(f"{brief(text)} is no move: one starts with {', '.join(FORMS)}", text)
    for form in FORMS[kind]:
        if found := re.fullmatch(" ".join(f"({part.pattern})" for part in form), rest):
            try:
                return _make(kind, {part: part.read(found[at]) for at, part in enumerate(form, 1)})
            except ValueError as error:
                _unreadable(f"cannot read {brief(text)}: {error}", text)
    example = " ".join([kind, *(part.example for part in FORMS[kind][0])])
    _unreadable(f"cannot read {brief(text)}: write it like {example!r}", text)


class _MovesByCode(dict[int, Move]):
    """Each move that the engine lists is made once, so that listing allocates nothing."""

    LIMIT = 20_000  # Several times what ordinary games meet. Odd boards cannot fill memory.

    def __missing__(self, code: int) -> Move:
        if len(self) >= self.LIMIT:
            self.clear()
            _BY_TEXT.clear()
        kind = KINDS[action_of(code)]
        target, detail = target_of(code), detail_of(code)
        form = FORMS[kind][-1 if target else 0]
        move = _make(kind, {part: part.unpack(target, detail) for part in form})
        self[code] = _BY_TEXT[move._text] = move
        return move


_BY_TEXT: dict[str, Move] = {}
move_of = _MovesByCode().__getitem__


@lru_cache(maxsize=8192)
def text_of(code: int) -> str:
    return move_of(code)._text
