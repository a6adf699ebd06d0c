"""The Flier's block of the layout. docs/learning.md describes each column."""

from typing import Any

from ...._engine import codes as c
from ...._engine import keys, tiles
from ...._engine.expansions import flier
from ...._engine.features import tile_of
from ...._engine.moves import action_of, detail_of
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table

FLIGHT = ("roll", "land", "figure", "east", "south", "die")
ROLL, LAND, FIGURE, EAST, SOUTH, DIE, WIDTH_OF_FLIGHT = range(len(FLIGHT) + 1)
FLYING_FIGURES = 3  # The follower, the big one and the abbot.
LANDINGS = c.DIE_FACES * t.SPOTS
FIGURES = ("tile", "figure", "owner", "spot")
WIDTH_OF_FIGURE = len(FIGURES)
FIGURES_A_PLAYER = 11


def tables(players: int, feature: tuple[str, ...]) -> dict[str, Table]:
    return {
        "flight": (1, FLIGHT, FLYING_FIGURES),
        "landings": (LANDINGS, feature, 1),
        "figures": (players * FIGURES_A_PLAYER, FIGURES, 0),
    }


def number(state: State, move: int, first: int) -> int:
    if action_of(move) == c.DO_FLY:
        return first + detail_of(move) - c.FIRST_FIGURE
    return first + FLYING_FIGURES + (state.base.dice.last_roll() - 1) * t.SPOTS + detail_of(move)


def write(state: State, describer: Describer, first: int, out: Any) -> None:
    landings_at = first + WIDTH_OF_FLIGHT
    write_figures(state, describer, landings_at + LANDINGS * t.WIDTH_OF_FEATURE, out)
    if state.tile == c.NONE or not tiles.TILE_MARKS[state.tile] & c.MARK_FLIER:
        return
    shape = state.tile * 4
    if state.phase != c.PHASE_TILE:
        shape = state.base.board.tile_shape[state.base.last_tile()]
        write_landings(state, describer, landings_at, out)
    out[first + EAST] = keys.x_of(c.START_KEY + flier.heading(shape))
    out[first + SOUTH] = keys.y_of(c.START_KEY + flier.heading(shape))
    out[first + ROLL] = state.phase == c.PHASE_ROLL
    if state.flier.figure != c.NONE:
        out[first + FIGURE] = state.flier.figure - c.FIRST_FIGURE + 1
    if state.phase == c.PHASE_LAND:
        out[first + LAND] = 1
        out[first + DIE] = state.base.dice.last_roll()


def write_landings(state: State, describer: Describer, first: int, out: Any) -> None:
    for face in range(c.DIE_FACES):
        tile = state.base.board.tile_at(flier.key_ahead(state.base, face + 1))
        if tile != c.NONE:
            describer.write_spots(state, tile, first + face * t.SPOTS * t.WIDTH_OF_FEATURE, out)


def write_figures(state: State, describer: Describer, first: int, out: Any) -> None:
    """A flier can land beside other figures, and a row of `tiles` has room for one."""
    for figure in range(state.base.figures.count):
        at, segment = first + figure * WIDTH_OF_FIGURE, state.base.figures.segment[figure]
        out[at] = tile_of(segment)
        out[at + 1] = state.base.figures.kind[figure] - c.FIRST_FIGURE + 1
        out[at + 2] = describer.seat[state.base.figures.player[figure]]
        out[at + 3] = tiles.SPOT[state.base.features.face[segment]]
