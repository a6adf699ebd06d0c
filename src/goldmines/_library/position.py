"""Reads the tiles and the figures on the board out of the engine."""

from typing import Any

from .._engine import codes as c
from .._engine import reading
from .._engine.shapes import TILE_IDS
from .._engine.state import State
from .._tiles import ROTATIONS, SPOTS
from .cells import cell_of
from .parts import FIGURE_KINDS
from .values import Cell, Figure

AS_LAID = [(tile_id, rotation) for tile_id in TILE_IDS for rotation in ROTATIONS]  # By shape.


def tile_cell(state: State, tile: int) -> Cell:
    return cell_of(reading.key_of(state, tile))


def board(state: State) -> dict[Cell, tuple[str, int]]:
    keys, shapes = reading.laid_tiles(state)
    return dict(zip(map(cell_of, keys), map(AS_LAID.__getitem__, shapes), strict=True))


def dead_cells(state: State) -> list[Cell]:
    """The open cells that neither an undrawn tile nor one still to be laid would fit."""
    in_hand = [state.tile] if state.phase == c.PHASE_TILE else []
    return sorted(map(cell_of, reading.unfillable_keys(state, reading.undrawn(state) + in_hand)))


def spot_of(state: State, segment: int) -> tuple[Cell, str]:
    cell = cell_of(reading.key_of(state, segment // c.TILE_SEGMENTS))
    return cell, SPOTS[reading.spot_of(state, segment)]


def on_segment(state: State, segment: int) -> dict[str, Any]:
    """The fields by which an event says where it happened."""
    cell, spot = spot_of(state, segment)
    return {"cells": (cell,), "spot": (cell, spot)}


def figures(state: State, feature: int | None = None) -> tuple[Figure, ...]:
    """Those on the board, or on one feature."""
    found = []
    for kind, player, segment in reading.figures(state):
        if feature is None or reading.feature_of(state, segment) == feature:
            cell, spot = spot_of(state, segment)
            found.append(Figure(kind=FIGURE_KINDS[kind], player=player, cell=cell, spot=spot))
    return tuple(found)
