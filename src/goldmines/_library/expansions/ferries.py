"""The Ferries: a ferry's move and event, and where the ferries lie."""

from ..._engine import codes as c
from ..._engine import reading
from ..._engine.state import State
from ..._tiles import EDGES
from ..parts import AT_CELL, Part
from ..position import tile_cell
from ..values import Cell
from .expansion import Details, Expansion, InJCloisterZone, Mark, Piece


def _edges(berth: int) -> tuple[str, str]:
    return EDGES[berth >> 2], EDGES[berth & 3]


def _read_edges(text: str) -> tuple[str, ...]:
    """In either order."""
    edges = tuple(edge for edge in EDGES if edge.lower() in text.split())
    if len(edges) != 2:
        raise ValueError("a ferry joins two different edges, each of them N, E, S or W")
    return edges


_TWO_EDGES = Part(
    "edges",
    "E W",
    r"\w+ \w+",
    _read_edges,
    pack=lambda edges: EDGES.index(edges[0]) * 4 + EDGES.index(edges[1]),
    unpack=lambda _, berth: _edges(berth),
    write=" ".join,
)


def on_board(state: State) -> dict[Cell, tuple[str, str]]:
    return {
        tile_cell(state, tile): _edges(berth)
        for tile in range(reading.tile_count(state))
        if (berth := state.ferries.berth_at(tile)) != c.NO_BERTH
    }


def _pieces(state: State) -> list[Piece]:
    return [("ferry", cell, " ".join(edges), 1) for cell, edges in on_board(state).items()]


def _movable(state: State, _: int) -> list[Mark]:
    """The old ferries that this turn may yet move."""
    return [
        ("movable_ferry", tile_cell(state, tile), ())
        for tile in range(reading.tile_count(state) if state.phase == c.PHASE_FERRY else 0)
        if state.ferries.may_move(tile)
    ]


def _laid(state: State, berth: int, tile: int) -> Details:
    return {"subject": " ".join(_edges(berth)), "cells": (tile_cell(state, tile),)}


EXPANSION = Expansion(
    forms={"ferry": [(_TWO_EDGES, AT_CELL)]},
    words={
        "ferry": "boat, bac, bacul",
    },
    refusals={
        "new_ferry_first": "the lake just placed must get its ferry first",
        "ferry_fixed": "no ferry at {x},{y} may be moved now",
        "no_such_roads": "a ferry joins two of its lake's roads",
        "ferry_there": "the ferry joins those roads already",
    },
    events={c.LOG_FERRY: _laid},
    unwritten={"ferry": lambda *_: {"piece": "ferry"}},
    pieces=_pieces,
    marks=_movable,
    jcz=InJCloisterZone(
        set="ferries", has_editions=False, required_elements=("ferry",), elements_need_set=True
    ),
)
