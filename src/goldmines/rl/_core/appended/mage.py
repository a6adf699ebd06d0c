"""Mage and Witch's block of the layout."""

from typing import Any

from ...._engine import codes as c
from ...._engine import followers
from ...._engine.features import tile_of
from ...._engine.moves import action_of, detail_of, target_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts

MAGIC = ("magic", "late", "mage", "mage_tile", "mage_spot", "witch", "witch_tile", "witch_spot")
PHASE, LATE, FIRST_PIECE = range(3)
ON_BOARD, TILE, SPOT, WIDTH_OF_PIECE = range(4)


def tables(_: int, tile_rows: int, feature: tuple[str, ...]) -> dict[str, Table]:
    return {"magic": (1, MAGIC, 2), "targets": (4 * tile_rows, feature, 2)}


def row_of(state: State, move: int) -> int:
    """A road's or city's spot is named after a side, which no other on its tile has."""
    return 4 * state.base.board.tile_at(target_of(move)) + (detail_of(move) & 3)


def number(state: State, move: int, starts: Starts) -> int:
    if action_of(move) == c.DO_DISMISS:
        return starts.action[t.TABLE_MAGIC] + detail_of(move)
    return starts.action[t.TABLE_TARGETS] + 2 * row_of(state, move) + action_of(move) - c.DO_MAGE


def write(state: State, starts: Starts, out: Any) -> None:
    first = starts.column[t.TABLE_MAGIC]
    if state.phase == c.PHASE_MAGIC:
        out[first + PHASE] = 1
        out[first + LATE] = state.step > c.STEP_FIGURE
    for piece in range(2):
        segment = state.magic.segment_of(piece)
        if segment != c.NONE:
            at = first + FIRST_PIECE + piece * WIDTH_OF_PIECE
            out[at + ON_BOARD] = 1
            out[at + TILE] = tile_of(segment)
            out[at + SPOT] = followers.spot_of(state.base, segment)


def describe(state: State, move: int, describer: Describer, starts: Starts, out: Any) -> None:
    at = starts.column[t.TABLE_TARGETS] + row_of(state, move) * t.WIDTH_OF_FEATURE
    describer.write_once(state, state.base.segment_named(target_of(move), detail_of(move)), at, out)
