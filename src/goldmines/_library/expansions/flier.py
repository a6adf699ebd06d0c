"""The Flier: its move, and the event of a flight. A landing is a figure's move with `at`."""

from ..._engine import arranging, reading
from ..._engine import codes as c
from ..._engine.expansions.flier import heading
from ..._engine.state import State
from ..cells import cell_of
from ..parts import ACTIONS, FIGURE, FIGURE_KINDS
from ..position import tile_cell
from ..position_text.draft import Draft, InAPosition
from ..position_text.sections import Written
from ..values import Cell, Phase
from .expansion import Details, Expansion, InJCloisterZone, Mark


def flight(state: State, tile: int, cells: int) -> tuple[Cell, ...]:
    """The cells that a tile's machine crosses, up to the one where it comes down."""
    start, step = reading.key_of(state, tile), heading(reading.shape_of(state, tile))
    return tuple(cell_of(start + distance * step) for distance in range(1, cells + 1))


def _rolled(state: State, roll: int, tile: int) -> Details:
    return {"subject": str(roll), "cells": flight(state, tile, roll)}


def _reach(state: State, _: int) -> Details:
    return {"reach": flight(state, reading.tile_count(state) - 1, c.DIE_FACES)}


def _airborne(state: State, _: int) -> list[Mark]:
    """The machine whose flier has yet to land."""
    if state.phase != c.PHASE_LAND:
        return []
    return [("airborne", tile_cell(state, reading.tile_count(state) - 1), ())]


_IN_THE_AIR = (Phase.ROLL, Phase.LAND)


def _write(state: State, _: int) -> Written:
    is_landing = state.phase == c.PHASE_LAND
    is_flying = is_landing or state.phase == c.PHASE_ROLL
    return {
        "flier": FIGURE_KINDS[state.flier.figure] if is_flying else None,
        "roll": str(reading.rolls(state)[-1]) if is_landing else None,
    }


def _read(draft: Draft) -> None:
    draft.allow_only_in("flier", *_IN_THE_AIR)
    draft.allow_only_in("roll", Phase.LAND)
    if draft.phase in _IN_THE_AIR:
        draft.state.flier.figure = ACTIONS[draft.sections.one("flier", FIGURE)[0]]
    if draft.phase == Phase.LAND:
        draft.dice = bytes([draft.sections.number("roll", 1, c.DIE_FACES)])
        arranging.set_roll(draft.state, draft.dice[0])


_IN_A_POSITION = InAPosition(
    sections=("flier", "roll"), phases=_IN_THE_AIR, write=_write, read=_read
)


EXPANSION = Expansion(
    forms={"fly": [(FIGURE,)]},
    words={
        "fly": "flies, flew, flying, flight, flier, flyer, zbor, zboară, zburat",
        "land": "land, lands, landed, landing, aterizează, aterizat, aterizare",
    },
    refusals={
        "no_machine": "the tile just placed shows no flying machine",
        "cannot_fly": "only a follower, the big follower or the abbot can fly",
        "not_the_flier": "the figure that lands is the one that flew",
    },
    events={c.LOG_ROLL: _rolled},
    unwritten={"fly": _reach, "roll": _reach},
    marks=_airborne,
    position=(_IN_A_POSITION,),
    jcz=InJCloisterZone(
        set="flier",
        ignored_elements=("flier",),
        elements_need_set=True,
        deployments={"FlyingMachine": "fly"},
    ),
)
