"""The Gold Mines: nuggets are worth more the more of them a player comes to hold."""

from ...._engine import codes as c
from ...._engine import native
from ...._engine.census import Census
from ...._engine.expansions import gold
from ...._engine.state import State
from .. import codes as t
from ..bag import Bag
from ..estimate import Estimate


def worth_of_share(state: State, player: int, nuggets: int, owners: int) -> float:
    """Half is the gain by the table now, and half the steps that later gold may reach."""
    held = state.gold.held[player]
    by_table = gold.worth(held + nuggets) - gold.worth(held)
    return (0.5 * by_table + 1.25 * nuggets) / native.count_bits(owners)


def weigh_holdings(estimate: Estimate, state: State, bag: Bag) -> None:
    to_be_had = 2 * bag.gold_tiles
    for tile in range(state.base.board.tile_count):
        to_be_had += state.gold.lying[tile]
    for player in range(state.base.players):
        held = state.gold.held[player]
        if held:
            estimate.worth[player] += gold.worth(held)
            estimate.add(player, t.NUGGETS_HELD + min(held, 10) - 1, to_be_had / (to_be_had + 4.0))


def ignore_points(estimate: Estimate, state: State) -> None:
    """For a bot that is blind to gold, against which the others are measured."""
    for player in range(state.base.players):
        estimate.worth[player] -= state.base.ledger.breakdown[c.FOR_GOLD * c.MAX_PLAYERS + player]


def in_reach(state: State) -> list[int]:
    """For each player, the nuggets on the roads, cities and blocks that they own."""
    census = Census()
    owners_by_tile: dict[int, int] = {}
    for held in range(census.list_held(state.base, False)):
        census.measure(state.base, census.held[held])
        for index in range(census.size):
            tile = census.tile[index]
            if state.gold.lying[tile]:
                owners_by_tile[tile] = owners_by_tile.get(tile, 0) | census.owners
    nuggets = [0] * state.base.players
    for tile, owners in owners_by_tile.items():
        for player in range(state.base.players):
            nuggets[player] += state.gold.lying[tile] * (owners >> player & 1)
    return nuggets
