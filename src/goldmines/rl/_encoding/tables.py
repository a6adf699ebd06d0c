"""The tables that an observation and the actions are cut into."""

from math import prod
from typing import Any

from ..._library.errors import brief
from ..._tiles import EDGES
from .._core import codes as t

Shapes = dict[str, tuple[int, int]]


def _columns(prefix: str) -> tuple[str, ...]:
    places = {name: place for name, place in vars(t).items() if name.startswith(prefix)}
    return tuple(
        name.removeprefix(prefix).lower() for name in sorted(places, key=places.__getitem__)
    )


_SIDES = tuple(f"{edge.lower()}_{name}" for edge in EDGES for name in _columns("FEATURE_"))
COLUMNS = {
    "game": _columns("GAME_"),
    "hand": _columns("HAND_"),
    "players": _columns("PLAYER_"),
    "remaining": ("count",),
    "spots": _columns("FEATURE_"),
    "tiles": _columns("TILE_"),
    "cells": _columns("CELL_") + _SIDES,
}
_ACTIONS_A_ROW = {"game": t.FIRST_SPOT_ACTION, "spots": t.FIGURES, "tiles": 2, "cells": 4}


def shapes(players: int, kinds: int, deck_size: int) -> tuple[Shapes, Shapes]:
    """Those of the observation, and those of the actions."""
    rows = {
        "game": 1,
        "hand": len(EDGES),
        "players": players,
        "remaining": kinds,
        "spots": t.SPOTS,
        "tiles": deck_size + 1,
        "cells": 2 * deck_size + 2,  # Those round a straight line, before its last tile.
    }
    return (
        {part: (rows[part], len(names)) for part, names in COLUMNS.items()},
        {part: (rows[part], width) for part, width in _ACTIONS_A_ROW.items()},
    )


def starts(parts: Shapes) -> tuple[dict[str, int], int]:
    """Where each part begins, and where the last one ends."""
    found, at = {}, 0
    for part, shape in parts.items():
        found[part] = at
        at += prod(shape)
    return found, at


def split(values: Any, parts: Shapes) -> dict[str, Any]:
    begins, size = starts(parts)
    if not hasattr(values, "shape"):
        raise TypeError(f"only an array or a tensor can be split, not {brief(values)}")
    shape = tuple(values.shape)
    if shape[-1:] != (size,):
        raise ValueError(f"the last axis must have length {size}, but the shape is {shape}")
    return {
        part: values[..., at : at + prod(parts[part])].reshape(*shape[:-1], *parts[part])
        for part, at in begins.items()
    }
