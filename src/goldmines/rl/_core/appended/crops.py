"""Crop Circles' block of the layout. Followers are added and removed by the rows of `posts`."""

from typing import Any

from ...._engine import codes as c
from ...._engine.expansions.crops import circle_on
from ...._engine.moves import detail_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Table
from ..starts import Starts
from . import posts

CIRCLE = ("crop", "add", "remove", "kind")
CHOOSING, ADDING, REMOVING, KIND = range(len(CIRCLE))


def tables(players: int, _: int, feature: tuple[str, ...]) -> dict[str, Table]:
    return {"circle": (1, CIRCLE, 2), **posts.tables(players, feature)}


def number(move: int, starts: Starts) -> int:
    return starts.action[t.TABLE_CIRCLE] + detail_of(move)


def write(state: State, starts: Starts, out: Any) -> None:
    at = starts.column[t.TABLE_CIRCLE]
    out[at + CHOOSING] = state.phase == c.PHASE_CROP
    out[at + ADDING] = state.phase == c.PHASE_ADD
    out[at + REMOVING] = state.phase == c.PHASE_REMOVE
    if state.tile != c.NONE:
        out[at + KIND] = circle_on(state.tile) + 1
