"""The tables that an observation and the actions are cut into."""

from math import prod
from types import ModuleType
from typing import Any

from ..._library.errors import brief
from ..._tiles import EDGES
from .._core import codes as t
from .._core.blocks import TABLES
from .._core.describer import Table

Shapes = dict[str, tuple[int, int]]


def columns_in(codes: ModuleType, prefix: str) -> tuple[str, ...]:
    places = {name: place for name, place in vars(codes).items() if name.startswith(prefix)}
    return tuple(
        name.removeprefix(prefix).lower() for name in sorted(places, key=places.__getitem__)
    )


_SIDES = tuple(f"{edge.lower()}_{name}" for edge in EDGES for name in columns_in(t, "FEATURE_"))
COLUMNS = {
    "game": columns_in(t, "GAME_"),
    "hand": columns_in(t, "HAND_"),
    "players": columns_in(t, "PLAYER_"),
    "remaining": ("count",),
    "spots": columns_in(t, "FEATURE_"),
    "tiles": columns_in(t, "TILE_"),
    "cells": columns_in(t, "CELL_") + _SIDES,
}
_ACTIONS_A_ROW = {"game": t.FIRST_SPOT_ACTION, "spots": t.FIGURES, "tiles": 2, "cells": 4}


_FIRST_EXPANSIONS = (
    "gold",
    "river",
    "abbot",
    "inns",
    "traders",
)  # These tables have room for them.


def appended(players: int, expansions: tuple[str, ...], deck_size: int) -> dict[str, Table]:
    """The tables of the later expansions."""
    for name in expansions:
        if name not in (*_FIRST_EXPANSIONS, *TABLES):
            raise NotImplementedError(f"the layout has no block for the expansion {name!r}")
    parts: dict[str, Table] = {}
    for name, block in TABLES.items():
        if name in expansions:
            parts |= block(players, deck_size + 1, COLUMNS["spots"])
    return parts


def starts_by_code(parts: Shapes) -> dict[int, int]:
    """Where each appended part begins."""
    begins = starts(parts)[0].items()
    return {getattr(t, f"TABLE_{part.upper()}"): at for part, at in begins if part not in COLUMNS}


def first_tables(players: int, tile_types: int, deck_size: int) -> dict[str, Table]:
    rows = {
        "game": 1,
        "hand": len(EDGES),
        "players": players,
        "remaining": tile_types,
        "spots": t.SPOTS,
        "tiles": deck_size + 1,
        "cells": 2 * deck_size + 2,  # Those round a straight line, before its last tile.
    }
    return {part: (rows[part], COLUMNS[part], _ACTIONS_A_ROW.get(part, 0)) for part in COLUMNS}


def shapes(parts: dict[str, Table]) -> tuple[Shapes, Shapes]:
    """Those of the observation, and those of the actions."""
    return (
        {part: (rows, len(columns)) for part, (rows, columns, _) in parts.items()},
        {part: (rows, actions) for part, (rows, _, actions) in parts.items() if actions},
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
