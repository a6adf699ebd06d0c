"""The Gold Mines: its moves and events, and where its nuggets are."""

from ..._engine import codes as c
from ..._engine import reading
from ..._engine.expansions.gold import worth
from ..._engine.state import State
from ..checking import checked_integer
from ..parts import CELL
from ..position import tile_cell
from ..values import Cell, Term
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
    jcz=InJCloisterZone(set="goldmines", has_editions=False, required_elements=("gold",)),
)
