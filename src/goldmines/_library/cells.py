"""Cells as users write them, `(x, y)`, and as the engine keys them."""

from collections.abc import Iterable
from functools import lru_cache
from operator import index
from typing import Any

from .._engine import codes as c
from .._engine import keys
from .errors import brief
from .values import Cell

MAX_COORDINATE = 999_999
_OUT_OF_REACH = c.MAX_TILES + 1  # No game gets here, so every farther cell can share this key.

SIDE_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def key_of(cell: Cell) -> int:
    x, y = cell
    if abs(x) > _OUT_OF_REACH or abs(y) > _OUT_OF_REACH:
        x = y = _OUT_OF_REACH
    return c.START_KEY + x * c.EASTWARD + y


@lru_cache(maxsize=8192)
def cell_of(key: int) -> Cell:
    return keys.x_of(key), keys.y_of(key)


def checked_cell(cell: Iterable[Any]) -> Cell:
    try:
        x, y = cell
        if isinstance(cell, bytes) or isinstance(x, bool) or isinstance(y, bool):
            raise TypeError
        x, y = index(x), index(y)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is a pair of integers (x, y), not {brief(cell)}") from None
    if max(abs(x), abs(y)) > MAX_COORDINATE:
        raise ValueError(f"a cell's coordinates lie within ±{MAX_COORDINATE}, not {brief(cell)}")
    return x, y
