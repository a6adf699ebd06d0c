"""The Gold Mines: its moves and events, and where its nuggets are."""

from ..._engine import arranging, reading
from ..._engine import codes as c
from ..._engine.expansions.gold import worth
from ..._engine.state import State
from ..checking import checked_integer
from ..parts import AT_CELL, CELL
from ..position import tile_cell
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults
from ..position_text.sections import (
    COUNT,
    COUNTS,
    Written,
    check_distinct,
    entries,
    unless_zero,
    within,
)
from ..values import Cell, Phase, Term
from .expansion import Details, Expansion, Holdings, InJCloisterZone, Mark, Piece


def gold_points(n: int) -> int:
    """What `n` nuggets score at the end of the game.

    >>> [gold_points(n) for n in (3, 4, 7, 10)]
    [3, 8, 21, 40]
    """
    return worth(checked_integer("the number of nuggets", n, 0, 10**8))


def held(state: State, players: int) -> tuple[int, ...]:
    return tuple([state.gold.held_by(player) for player in range(players)])


def on_board(state: State) -> dict[Cell, int]:
    tiles = state.gold.tiles_with_gold(reading.tile_count(state))
    return {tile_cell(state, tile): state.gold.lying_at(tile) for tile in tiles}


def _holdings(state: State, players: int) -> Holdings:
    nuggets = held(state, players)
    return {"nuggets": nuggets, "gold_worth": tuple(map(worth, nuggets))}


def _stacks(state: State) -> list[Piece]:
    return [("nugget", cell, None, nuggets) for cell, nuggets in on_board(state).items()]


def _claims(state: State, players: int) -> list[Mark]:
    """While gold is shared out, the players with a claim on each tile."""
    return [
        ("claim", tile_cell(state, tile), tuple(p for p in range(players) if claimants >> p & 1))
        for tile in range(reading.tile_count(state) if state.phase == c.PHASE_TAKE else 0)
        if (claimants := state.gold.claimants_at(tile))
    ]


def _laid(state: State, _: int, tile: int) -> Details:
    return {"cells": (tile_cell(state, tile),)}


def _taken(state: State, _: int, tile: int) -> Details:
    return {"cells": (tile_cell(state, tile),), "nuggets": 1}


def _left_over(state: State, nuggets: int, tile: int) -> Details:
    left = Term(name="nuggets", count=nuggets, each=0)
    return {"cells": (tile_cell(state, tile),), "terms": (left,)}


_A_STACK = (COUNT, AT_CELL)
_A_CLAIM = (COUNTS, AT_CELL)
_FAULTS = Faults(
    too_many_nuggets="the gold tiles on the board bring {most} nuggets, and there are {found}",
    no_nugget="no nugget lies at {x},{y} to be claimed",
)


def _write(state: State, players: int) -> Written:
    stacks, claims = sorted(on_board(state).items()), sorted(_claims(state, players))
    return {
        "nuggets": entries(_A_STACK, [(nuggets, cell) for cell, nuggets in stacks]),
        "gold": unless_zero(held(state, players)),
        "claims": entries(_A_CLAIM, [(claimants, cell) for _, cell, claimants in claims]),
    }


def _read(draft: Draft) -> None:
    most = 2 * c.MAX_TILES
    stacks, in_hand = draft.sections.each("nuggets", *_A_STACK), draft.for_each_player("gold", most)
    draft.allow_only_if("nuggets", draft.phase != Phase.OVER)
    check_distinct("nuggets", CELL, [cell for _, cell in stacks])
    for nuggets, cell in stacks:
        tile = draft.tile_on("nuggets", cell)
        arranging.set_nuggets(draft.state, tile, within("nuggets", nuggets, 1, most))
    for player, nuggets in enumerate(in_hand):
        arranging.give_nuggets(draft.state, player, nuggets)
    found = sum(in_hand) + sum(nuggets for nuggets, _ in stacks)
    brought = max(0, 2 * len(draft.showing("gold")) - (draft.phase == Phase.GOLD))
    if found > brought:
        raise _FAULTS("too_many_nuggets", most=brought, found=found)
    _read_claims(draft)


def _read_claims(draft: Draft) -> None:
    draft.allow_only_in("claims", Phase.TAKE)
    claims = draft.sections.each("claims", *_A_CLAIM)
    check_distinct("claims", CELL, [cell for _, cell in claims])
    for players, cell in claims:
        tile = draft.tile_on("claims", cell)
        if not draft.state.gold.lying_at(tile):
            raise _FAULTS("no_nugget", cell)
        arranging.claim(draft.state, tile, sum({1 << draft.player("claims", p) for p in players}))


_IN_A_POSITION = InAPosition(
    sections=("nuggets", "gold", "claims"),
    phases=(Phase.GOLD, Phase.TAKE),
    write=_write,
    read=_read,
    faults=_FAULTS,
)


EXPANSION = Expansion(
    forms={"gold": [(CELL,)], "take": [(CELL,)]},
    words={
        "gold": "nugget, aur, aurul, bulgăre, bulgărele, bulgăre aur, gold nugget",
        "take": "takes, pick, take gold, take nugget, ia, ia aur, ia bulgăre, ia bulgărele",
    },
    refusals={
        "not_a_neighbour": "the second nugget goes on a placed tile next to the gold tile",
        "no_claim": "player {player} has no claim on a nugget at {x},{y}",
    },
    events={c.LOG_NUGGET: _laid, c.LOG_TAKE: _taken, c.LOG_LEFTOVER: _left_over},
    unwritten=dict.fromkeys(("gold", "take"), lambda *_: {"piece": "nugget"}),
    holdings=_holdings,
    pieces=_stacks,
    marks=_claims,
    position=(_IN_A_POSITION,),
    jcz=InJCloisterZone(set="goldmines", has_editions=False, required_elements=("gold",)),
)
