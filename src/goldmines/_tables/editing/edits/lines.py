"""Finds the edit that a line names, and reads its details."""

from collections.abc import Callable
from dataclasses import replace

from goldmines._library.parts import Part, word_among
from goldmines._library.position_text.sections import (
    COUNT,
    read_entry,
)

from ...errors import refusal
from ..sketch import Sketch

Edit = Callable[..., None]

_EDITS: dict[str, tuple[Edit, tuple[Part, ...]]] = {}
STEP = replace(COUNT, example="+1", pattern="[-+]1")


def apply(sketch: Sketch, line: str) -> None:
    name, _, details = line.lower().partition(" ")
    if name not in _EDITS:
        raise refusal("bad_request", field="edit", reason=f"the edits are {', '.join(_EDITS)}")
    change, parts = _EDITS[name]
    change(sketch, *read_entry(name, details, parts))


def edit(*parts: Part) -> Callable[[Edit], Edit]:
    """Lists a function under its name, with the parts that follow that name in a line."""
    return lambda change: _EDITS.setdefault(change.__name__, (change, parts))[0]


def one_of(*words: str) -> Part:
    return word_among({word: place for place, word in enumerate(words)})
