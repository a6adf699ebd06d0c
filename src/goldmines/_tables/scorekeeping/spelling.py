"""Taking a move apart and putting one together, by the library's notation."""

from typing import Any

from goldmines import Move
from goldmines._library.notation import FORMS


def parts_named(move: Move) -> dict[str, Any]:
    """What it names after its first word, such as its `cell`."""
    names = [part.attribute for form in FORMS[move.kind] for part in form]
    return {name: value for name in names if (value := getattr(move, name)) is not None}


def move_naming(kind: str, **named: Any) -> Move:
    """What is None is left out. Raises `IllegalMove` if no move of that kind names the rest."""
    parts = {part.attribute: part for form in FORMS[kind] for part in form}
    words = [part.write(named[name]) for name, part in parts.items() if named.get(name) is not None]
    return Move.parse(" ".join([kind, *words]))
