"""The Ferries: a ferry's move and event, and where the ferries lie."""

from ..._engine import arranging, reading
from ..._engine import codes as c
from ..._engine.state import State
from ..._tiles import EDGES
from ..parts import AT_CELL, CELL, Part
from ..position import tile_cell
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults
from ..position_text.sections import Written, check_distinct, entries
from ..values import Cell, Phase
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


A_FERRY = (_TWO_EDGES, AT_CELL)
_MOST_MOVED = len(EDGES)  # One for each road of a tile.
_FAULTS = Faults(
    no_lake="the tile at {x},{y} is no lake for a ferry",
    no_such_roads="the ferry at {x},{y} does not join two of its lake's roads",
    no_ferry="the lake at {x},{y} has no ferry",
    ferry_too_early="the lake just laid, at {x},{y}, has its ferry before that step",
    ferry_fixed="no ferry at {x},{y} can be left to move",
)


def _write(state: State, players: int) -> Written:
    ferries = [(edges, cell) for cell, edges in sorted(on_board(state).items())]
    movable = sorted((cell,) for _, cell, _ in _movable(state, players))
    return {"ferries": entries(A_FERRY, ferries), "movable": entries((CELL,), movable)}


def _read(draft: Draft) -> None:
    lakes, ferries = draft.showing("ferry"), draft.sections.each("ferries", *A_FERRY)
    moored = [cell for _, cell in ferries]
    check_distinct("ferries", CELL, moored)
    for edges, cell in ferries:
        tile = draft.tile_on("ferries", cell)
        if cell not in lakes:
            raise _FAULTS("no_lake", cell)
        if not arranging.moor(draft.state, tile, _TWO_EDGES.pack(edges)):
            raise _FAULTS("no_such_roads", cell)
        if cell == draft.laid and draft.is_before_figure:
            raise _FAULTS("ferry_too_early", cell)
    bare = sorted(set(lakes) - set(moored))
    if draft.phase == Phase.OVER:  # It may have been ended before the last lake had its ferry.
        del bare[:1]
    for cell in bare:
        if cell != draft.laid or not (draft.is_before_figure or draft.phase == Phase.FERRY):
            raise _FAULTS("no_ferry", cell)
    _read_movable(draft, moored)


def _read_movable(draft: Draft, moored: list[Cell]) -> None:
    draft.allow_only_in("movable", Phase.FERRY)
    movable = [cell for (cell,) in draft.sections.each("movable", CELL)]
    check_distinct("movable", CELL, movable)
    for count, cell in enumerate(movable):
        if cell not in moored or cell == draft.laid or count == _MOST_MOVED:
            raise _FAULTS("ferry_fixed", cell)
        arranging.let_move(draft.state, draft.tile_on("movable", cell))
    if draft.is_parting or draft.phase in (Phase.FERRY, Phase.DRAGON):
        draft.ferries_moved = _MOST_MOVED - len(movable)


_IN_A_POSITION = InAPosition(
    sections=("ferries", "movable"), phases=(Phase.FERRY,), write=_write, read=_read, faults=_FAULTS
)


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
    position=(_IN_A_POSITION,),
    jcz=InJCloisterZone(
        set="ferries", has_editions=False, required_elements=("ferry",), elements_need_set=True
    ),
)
