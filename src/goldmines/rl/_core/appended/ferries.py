"""The Ferries' block of the layout."""

from typing import Any

from ...._engine import codes as c
from ...._engine.expansions.ferries import road_on
from ...._engine.moves import detail_of, target_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts

FERRY = ("ferry", "new")
PHASE, NEW = range(len(FERRY))
SIDES = ("n", "e", "s", "w")
WIDTH_OF_LAKE = 1 + 4 * t.WIDTH_OF_FEATURE
BERTHS = 6


def tables(_: int, tile_rows: int, feature: tuple[str, ...]) -> dict[str, Table]:
    lake = ("tile", *[f"{side}_{column}" for side in SIDES for column in feature])
    return {
        "ferry": (1, FERRY, 0),
        "ferries": (tile_rows, SIDES, 0),
        "lakes": (4, lake, BERTHS),  # Each road of the new tile may lead to one.
    }


def row_of(state: State, lake: int) -> int:
    """Its place among those on offer, in the order placed."""
    row = 0
    for index in range(0 if state.ferries.is_new else state.ferries.movable_count):
        row += state.ferries.movable[index] < lake
    return row


def number(state: State, move: int, starts: Starts) -> int:
    first, second = detail_of(move) >> 2, detail_of(move) & 3
    pair = (first * (5 - first) >> 1) + second - 1  # N E, N S, N W, E S, E W, S W
    row = row_of(state, state.base.board.tile_at(target_of(move)))
    return starts.action[t.TABLE_LAKES] + row * BERTHS + pair


def write(state: State, starts: Starts, out: Any) -> None:
    if state.phase == c.PHASE_FERRY:
        out[starts.column[t.TABLE_FERRY] + PHASE] = 1
        out[starts.column[t.TABLE_FERRY] + NEW] = state.ferries.is_new
    for tile in range(state.base.board.tile_count):
        berth = state.ferries.berth_at(tile)
        if berth != c.NO_BERTH:
            at = starts.column[t.TABLE_FERRIES] + 4 * tile
            out[at + (berth >> 2)] = 1
            out[at + (berth & 3)] = 1


def describe(state: State, move: int, describer: Describer, starts: Starts, out: Any) -> None:
    lake = state.base.board.tile_at(target_of(move))
    at = starts.column[t.TABLE_LAKES] + row_of(state, lake) * WIDTH_OF_LAKE
    out[at] = lake
    for side in range(4):
        road = road_on(state.base, lake, side)
        if road != c.NONE:
            describer.write_once(state, road, at + 1 + side * t.WIDTH_OF_FEATURE, out)
