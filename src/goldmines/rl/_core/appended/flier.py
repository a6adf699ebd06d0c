"""The Flier's block of the layout."""

from typing import Any

from ...._engine import codes as c
from ...._engine import keys, tiles
from ...._engine.expansions import flier
from ...._engine.moves import action_of, detail_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts
from . import posts

FLIGHT = ("roll", "land", "figure", "east", "south", "die")
ROLL, LAND, FIGURE, EAST, SOUTH, DIE = range(len(FLIGHT))


def tables(players: int, _: int, feature: tuple[str, ...]) -> dict[str, Table]:
    return {
        "flight": (1, FLIGHT, t.FOLLOWERS),
        "landings": (c.DIE_FACES * t.SPOTS, feature, 1),
        "figures": posts.tables(players, feature)["figures"],
    }


def number(state: State, move: int, starts: Starts) -> int:
    if action_of(move) == c.DO_FLY:
        return starts.action[t.TABLE_FLIGHT] + detail_of(move) - c.FIRST_FIGURE
    row = (state.base.dice.last_roll() - 1) * t.SPOTS + detail_of(move)
    return starts.action[t.TABLE_LANDINGS] + row


def write(state: State, describer: Describer, starts: Starts, out: Any) -> None:
    if state.tile == c.NONE or not tiles.TILE_MARKS[state.tile] & c.MARK_FLIER:
        return
    at, shape = starts.column[t.TABLE_FLIGHT], state.tile * 4
    if state.phase != c.PHASE_TILE:
        shape = state.base.board.tile_shape[state.base.last_tile()]
        write_landings(state, describer, starts.column[t.TABLE_LANDINGS], out)
    out[at + EAST] = keys.x_of(c.START_KEY + flier.heading(shape))
    out[at + SOUTH] = keys.y_of(c.START_KEY + flier.heading(shape))
    out[at + ROLL] = state.phase == c.PHASE_ROLL
    if state.flier.figure != c.NONE:
        out[at + FIGURE] = state.flier.figure - c.FIRST_FIGURE + 1
    if state.phase == c.PHASE_LAND:
        out[at + LAND] = 1
        out[at + DIE] = state.base.dice.last_roll()


def write_landings(state: State, describer: Describer, first: int, out: Any) -> None:
    for face in range(c.DIE_FACES):
        tile = state.base.board.tile_at(flier.key_ahead(state.base, face + 1))
        if tile != c.NONE:
            describer.write_spots(state, tile, first + face * t.SPOTS * t.WIDTH_OF_FEATURE, out)
