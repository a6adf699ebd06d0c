"""The figures on the board, for the expansions that put several on a tile or whose moves name one.

A row of `posts` belongs to the same row of `figures`.
"""

from typing import Any

from ...._engine import codes as c
from ...._engine import followers
from ...._engine.expansions.dragon import knight_named
from ...._engine.features import tile_of
from ...._engine.moves import action_of, detail_of, target_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts

FIGURES = ("tile", "figure", "owner", "spot")
TILE, FIGURE, OWNER, SPOT, WIDTH_OF_FIGURE = range(len(FIGURES) + 1)
FIGURES_A_PLAYER = 11
ADD_FOLLOWER, ADD_BIG, REMOVE, FAIRY, PRINCESS, ACTIONS_A_POST = range(6)


def tables(players: int, feature: tuple[str, ...]) -> dict[str, Table]:
    rows = players * FIGURES_A_PLAYER
    return {"figures": (rows, FIGURES, 0), "posts": (rows, feature, ACTIONS_A_POST)}


def figure_of(state: State, move: int) -> int:
    """The follower that a move names or joins. Of several that would do, the last placed."""
    kind, target, detail = action_of(move), target_of(move), detail_of(move)
    if kind == c.DO_PRINCESS:
        return knight_named(state.base, target, detail)
    if state.phase != c.PHASE_ADD:
        return followers.named(state.base, state.decider, target, detail)
    segment = state.base.segment_named(target, detail)
    return max(
        followers.find(state.base, state.decider, c.DO_FOLLOWER, segment),
        followers.find(state.base, state.decider, c.DO_BIG, segment),
    )


def number(state: State, move: int, starts: Starts) -> int:
    kind = action_of(move)
    first = starts.action[t.TABLE_POSTS] + figure_of(state, move) * ACTIONS_A_POST
    if state.phase == c.PHASE_ADD:
        return first + (ADD_BIG if kind == c.DO_BIG else ADD_FOLLOWER)
    if kind == c.DO_REMOVE:
        return first + REMOVE
    return first + (FAIRY if kind == c.DO_FAIRY else PRINCESS)


def write(state: State, describer: Describer, starts: Starts, out: Any) -> None:
    for figure in range(state.base.figures.count):
        at = starts.column[t.TABLE_FIGURES] + figure * WIDTH_OF_FIGURE
        segment = state.base.figures.segment[figure]
        out[at + TILE] = tile_of(segment)
        out[at + FIGURE] = state.base.figures.kind[figure] - c.FIRST_FIGURE + 1
        out[at + OWNER] = describer.seat[state.base.figures.player[figure]]
        out[at + SPOT] = followers.spot_of(state.base, segment)


def describe(state: State, move: int, describer: Describer, starts: Starts, out: Any) -> None:
    figure = figure_of(state, move)
    at = starts.column[t.TABLE_POSTS] + figure * t.WIDTH_OF_FEATURE
    describer.write_once(state, state.base.figures.segment[figure], at, out)
