"""The Princess and the Dragon's block. The fairy and the princess move by the rows of `posts`."""

from typing import Any

from ...._engine import codes as c
from ...._engine import followers, keys
from ...._engine.features import tile_of
from ...._engine.moves import action_of, detail_of, target_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts
from . import posts

DRAGON = ("dragon", "steps_left", "fairy_figure", "fairy_owner", "fairy_spot")
PHASE, STEPS_LEFT, FAIRY_FIGURE, FAIRY_OWNER, FAIRY_SPOT = range(len(DRAGON))
TRAIL = ("dragon", "fairy", "walked")
DRAGON_HERE, FAIRY_HERE, WALKED, WIDTH_OF_TRAIL = range(len(TRAIL) + 1)
STEPS = ("tile", "own", "rival")
TILE, OWN, RIVAL, WIDTH_OF_STEP = range(len(STEPS) + 1)
WIDTH_OF_ARRIVAL = 1 + t.WIDTH_OF_FEATURE


def tables(players: int, tile_rows: int, feature: tuple[str, ...]) -> dict[str, Table]:
    return {
        "dragon": (1, DRAGON, 0),
        "trail": (tile_rows, TRAIL, 0),
        "steps": (4, STEPS, 1),
        "arrivals": (tile_rows * t.SEGMENTS, ("spot", *feature), t.FOLLOWERS),
        **posts.tables(players, feature),
    }


def side_of(state: State, step: int) -> int:
    here, side = state.base.board.key_of_tile(state.base.barred_tile), 0
    while keys.beside(here, side) != target_of(step):
        side += 1
    return side


def row_of(state: State, arrival: int) -> int:
    segment = state.base.segment_named(target_of(arrival), detail_of(arrival))
    return tile_of(segment) * t.SEGMENTS + segment % c.TILE_SEGMENTS


def number(state: State, move: int, starts: Starts) -> int:
    if action_of(move) == c.DO_DRAGON:
        return starts.action[t.TABLE_STEPS] + side_of(state, move)
    figure = action_of(move) - c.FIRST_FIGURE
    return starts.action[t.TABLE_ARRIVALS] + row_of(state, move) * t.FOLLOWERS + figure


def write(state: State, describer: Describer, starts: Starts, out: Any) -> None:
    at, trail = starts.column[t.TABLE_DRAGON], starts.column[t.TABLE_TRAIL]
    if state.base.barred_tile != c.NONE:
        out[trail + state.base.barred_tile * WIDTH_OF_TRAIL + DRAGON_HERE] = 1
    if state.fairy.tile != c.NONE:
        out[trail + state.fairy.tile * WIDTH_OF_TRAIL + FAIRY_HERE] = 1
    if state.fairy.player != c.NONE:
        out[at + FAIRY_FIGURE] = state.fairy.kind - c.FIRST_FIGURE + 1
        out[at + FAIRY_OWNER] = describer.seat[state.fairy.player]
        out[at + FAIRY_SPOT] = followers.spot_of(state.base, state.fairy.segment)
    if state.phase == c.PHASE_DRAGON:
        out[at + PHASE] = 1
        out[at + STEPS_LEFT] = c.DRAGON_STEPS + 1 - state.walk.length
        for index in range(state.walk.length):
            out[trail + state.walk.tile_on_path(index) * WIDTH_OF_TRAIL + WALKED] = 1


def describe_step(state: State, move: int, describer: Describer, starts: Starts, out: Any) -> None:
    at = starts.column[t.TABLE_STEPS] + side_of(state, move) * WIDTH_OF_STEP
    tile = state.base.board.tile_at(target_of(move))
    out[at + TILE] = tile
    for figure in range(state.base.figures.count):
        if tile_of(state.base.figures.segment[figure]) == tile:
            out[
                at + (OWN if state.base.figures.player[figure] == describer.observer else RIVAL)
            ] += 1


def describe_arrival(
    state: State, move: int, describer: Describer, starts: Starts, out: Any
) -> None:
    segment = state.base.segment_named(target_of(move), detail_of(move))
    at = starts.column[t.TABLE_ARRIVALS] + row_of(state, move) * WIDTH_OF_ARRIVAL
    out[at] = detail_of(move)
    describer.write_once(state, segment, at + 1, out)
