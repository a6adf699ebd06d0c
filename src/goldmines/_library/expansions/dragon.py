"""The Princess and the Dragon: its moves and events, and where the dragon and the fairy are.

A follower goes through a portal by a figure's move with `at`.
"""

from dataclasses import replace
from itertools import pairwise

from ..._engine import arranging, reading
from ..._engine import codes as c
from ..._engine.state import State
from ..._tiles import SPOTS
from ..parts import (
    ACTIONS,
    AT_CELL,
    CELL,
    FIGURE_KINDS,
    ON_A_FOLLOWER,
    SPOT,
    Part,
    figure_among,
    read_spot,
)
from ..position import figures, on_segment, spot_of, tile_cell
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults
from ..position_text.sections import OWNER, Written, check_distinct, entries, entry
from ..values import Cell, Figure, Phase
from .expansion import CAUSES, Details, Expansion, InJCloisterZone, Mark, Piece

_A_SIDE = c.KNIGHT_KINDS * c.MAX_PLAYERS  # In the detail of a princess's move.


def _read_city(text: str) -> str:
    spot = read_spot(text)
    if not spot.startswith("city"):
        raise ValueError("the princess sends home only a follower in a city")
    return spot


def _read_owner(text: str) -> int:
    player = int(text.removeprefix("of "))
    if player >= c.MAX_PLAYERS:
        raise ValueError(f"players are numbered from 0 to at most {c.MAX_PLAYERS - 1}")
    return player


_KNIGHT = figure_among(c.KNIGHT_KINDS, "knight", c.MAX_PLAYERS)
_CITY = replace(
    SPOT,
    example="city N",
    read=_read_city,
    pack=lambda spot: (SPOTS.index(spot) - c.FIRST_CITY_SPOT) * _A_SIDE,
    unpack=lambda _, detail: SPOTS[c.FIRST_CITY_SPOT + detail // _A_SIDE],
)
_OWNER = Part(
    "player",
    "of 1",
    r"of [0-9]+",
    _read_owner,
    pack=int,
    unpack=lambda _, detail: detail % c.MAX_PLAYERS,
    write=lambda player: f"of {player}",
)


def _cell(state: State, tile: int) -> Cell | None:
    return None if tile == c.NONE else tile_cell(state, tile)


def dragon_cell(state: State) -> Cell | None:
    return _cell(state, reading.barred_tile(state))


def fairy_cell(state: State) -> Cell | None:
    return _cell(state, state.fairy.tile)


def fairy_follower(state: State) -> Figure | None:
    fairy = state.fairy
    if fairy.player == c.NONE:
        return None
    cell, spot = spot_of(state, fairy.segment)
    return Figure(kind=FIGURE_KINDS[fairy.kind], player=fairy.player, cell=cell, spot=spot)


def path(state: State) -> tuple[Cell, ...]:
    length = state.walk.length if state.phase == c.PHASE_DRAGON else 0
    return tuple(tile_cell(state, state.walk.tile_on_path(index)) for index in range(length))


def _pieces(state: State) -> list[Piece]:
    """The fairy has the spot of her follower, if she is with one."""
    follower = fairy_follower(state)
    both = [
        ("dragon", dragon_cell(state), None),
        ("fairy", fairy_cell(state), follower.spot if follower else None),
    ]
    return [(kind, cell, spot, 1) for kind, cell, spot in both if cell]


def _trail(state: State, _: int) -> list[Mark]:
    return [("dragon_path", cell, ()) for cell in path(state)]


def _shown(state: State, _: int) -> Details:
    cells, hers = path(state), fairy_follower(state)
    return {
        "walk": {"path": cells, "steps_left": c.DRAGON_STEPS + 1 - len(cells)} if cells else None,
        "fairy_follower": hers and [hers.kind, hers.player, hers.cell, hers.spot],
    }


def _dragon_moved(state: State, cause: int, tile: int) -> Details:
    return {"subject": CAUSES[cause], "cells": (tile_cell(state, tile),)}


def _fairy_moved(state: State, kind: int, segment: int) -> Details:
    return on_segment(state, segment) | {"subject": FIGURE_KINDS[kind]}


_HER_FOLLOWER = (figure_among(c.FOLLOWER_KINDS, "follower", 1), SPOT, AT_CELL, OWNER)
_FAULTS = Faults(
    no_volcano="the dragon is on the board, and no volcano is",
    no_dragon="a volcano lies at {x},{y}, and the dragon is not on the board",
    dragon_not_on_volcano="the dragon must be on the volcano just laid, at {x},{y}",
    dragon_there="no figure, nor the fairy, can share the dragon's tile at {x},{y}",
    no_such_follower="the fairy's follower does not stand on the {spot} at {x},{y}",
    not_a_walk="the dragon's walk cannot have come to {x},{y} in that way",
)


def _write(state: State, _: int) -> Written:
    dragon, fairy, hers = dragon_cell(state), fairy_cell(state), fairy_follower(state)
    with_whom = hers and entry(_HER_FOLLOWER, (hers.kind, hers.spot, hers.cell, hers.player))
    return {
        "dragon": CELL.write(dragon) if dragon else None,
        "walk": entries((CELL,), [(cell,) for cell in path(state)[:-1]]),
        "fairy": with_whom or (CELL.write(fairy) if fairy else None),
    }


def _read(draft: Draft) -> None:
    draft.allow_only_in("walk", Phase.DRAGON)
    if "fairy" in draft.sections:
        _read_fairy(draft)
    volcanoes = draft.showing("volcano")
    if "dragon" not in draft.sections and draft.phase != Phase.DRAGON:
        if volcanoes:
            raise _FAULTS("no_dragon", min(volcanoes))
        return
    (cell,) = draft.sections.one("dragon", CELL)
    arranging.set_dragon(draft.state, draft.tile_on("dragon", cell))
    if not volcanoes:
        raise _FAULTS("no_volcano")
    if draft.laid in volcanoes and cell != draft.laid:
        raise _FAULTS("dragon_not_on_volcano", draft.laid)
    if cell in [fairy_cell(draft.state), *(figure.cell for figure in figures(draft.state))]:
        raise _FAULTS("dragon_there", cell)
    if draft.phase == Phase.DRAGON:
        _read_walk(draft, [*(step for (step,) in draft.sections.each("walk", CELL)), cell])


def _read_fairy(draft: Draft) -> None:
    fairy = draft.state.fairy
    if not draft.sections["fairy"][:1].isalpha():
        fairy.tile = draft.tile_on("fairy", draft.sections.one("fairy", CELL)[0])
        return
    kind, spot, cell, player = draft.sections.one("fairy", *_HER_FOLLOWER)
    segment = draft.segment_on("fairy", cell, spot)
    if (ACTIONS[kind], player, segment) not in reading.figures(draft.state):
        raise _FAULTS("no_such_follower", cell, spot=spot)
    fairy.tile, fairy.segment = draft.tile_on("fairy", cell), segment
    fairy.kind, fairy.player = ACTIONS[kind], player


def _read_walk(draft: Draft, cells: list[Cell]) -> None:
    check_distinct("walk", CELL, cells)
    tiles = [draft.tile_on("walk", cell) for cell in cells]
    occupied = {fairy_cell(draft.state), *(figure.cell for figure in figures(draft.state))}
    for steps, ((x, y), cell) in enumerate(pairwise(cells), 1):
        is_a_step = abs(cell[0] - x) + abs(cell[1] - y) == 1
        if not is_a_step or steps == c.DRAGON_STEPS or (x, y) in occupied:
            raise _FAULTS("not_a_walk", cell)
    arranging.set_walk(draft.state, tiles)


_IN_A_POSITION = InAPosition(
    sections=("dragon", "walk", "fairy"),
    phases=(Phase.DRAGON,),
    write=_write,
    read=_read,
    faults=_FAULTS,
)


EXPANSION = Expansion(
    forms={
        "dragon": [(CELL,)],
        "fairy": ON_A_FOLLOWER,
        "princess": [(_KNIGHT, _CITY, AT_CELL, _OWNER)],
    },
    words={
        "dragon": "dragonul, balaur, balaurul",
        "fairy": "zână, zâna",
        "princess": "prințesă, prințesa",
    },
    refusals={
        "volcano_first": "no dragon tile is drawn before the first volcano",
        "dragon_there": "no figure may go on the dragon's tile",
        "not_a_step": "the dragon steps to a placed tile that shares a side with its own",
        "dragon_was_there": "the dragon has stood at {x},{y} during this walk",
        "no_fairy": "this game is played without the fairy",
        "fairy_there": "the fairy keeps the dragon off her tile",
        "fairy_with_it": "the fairy is with that follower already",
        "not_through_portal": "only a follower, the big follower or the abbot can use a portal",
        "no_princess": "the tile just placed shows no princess",
        "not_her_city": "that knight is not in the princess's city",
    },
    events={c.LOG_DRAGON: _dragon_moved, c.LOG_FAIRY: _fairy_moved},
    unwritten={"dragon": lambda *_: {"piece": "dragon"}},
    categories=("fairy",),
    pieces=_pieces,
    marks=_trail,
    extras=_shown,
    position=(_IN_A_POSITION,),
    jcz=InJCloisterZone(
        set="princess-and-dragon",
        required_elements=("dragon", "fairy", "princess", "portal"),
        elements_need_set=True,
        rules={
            "princess-action": "may",
            "fairy-placement": "next-follower",
            "dragon-move": "before-scoring",
        },
    ),
)
