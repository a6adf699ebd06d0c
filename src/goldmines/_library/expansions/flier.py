"""The Flier: its move, and the event of a flight. A landing is a figure's move with `at`."""

from ..._engine import codes as c
from ..._engine import reading
from ..._engine.expansions.flier import heading
from ..._engine.state import State
from ..cells import cell_of
from ..parts import FIGURE
from ..values import Cell
from .expansion import Details, Expansion, InJCloisterZone


def flight(state: State, tile: int, cells: int) -> tuple[Cell, ...]:
    """The cells that a tile's machine crosses, up to the one where it comes down."""
    start, step = reading.key_of(state, tile), heading(reading.shape_of(state, tile))
    return tuple(cell_of(start + distance * step) for distance in range(1, cells + 1))


def _rolled(state: State, roll: int, tile: int) -> Details:
    return {"subject": str(roll), "cells": flight(state, tile, roll)}


EXPANSION = Expansion(
    forms={"fly": [(FIGURE,)]},
    refusals={
        "no_machine": "the tile just placed shows no flying machine",
        "cannot_fly": "only a follower, the big follower or the abbot can fly",
        "not_the_flier": "the figure that lands is the one that flew",
    },
    events={c.LOG_ROLL: _rolled},
    jcz=InJCloisterZone(
        set="flier", ignored_elements=("flier",), deployments={"FlyingMachine": "fly"}
    ),
)
