"""What every level of bot knows about the gold on the board."""

from ..._engine import choices
from ..._engine import codes as c
from ..._engine.moves import Moves, target_of
from ..._engine.state import State
from ..._engine.survey import Survey


def most_contested(state: State, takes: Moves) -> int:
    """A sensible picker takes first what others could take, and keeps the rest for later."""
    choices.list_moves(state, takes)
    best = c.NONE
    most = 0
    for index in range(takes.count):
        tile = state.table.board.tile_at(target_of(takes.move[index]))
        claimants = count_players(state.gold.claimants[tile])
        if claimants > most:
            best = takes.move[index]
            most = claimants
    return best


def count_players(players: int) -> int:
    """How many there are, given a bit for each."""
    count = 0
    for player in range(c.MAX_PLAYERS):
        count += players >> player & 1
    return count


def in_reach(state: State) -> list[int]:
    """For each player, the nuggets on the roads, cities and blocks that they own."""
    survey = Survey()
    owners_by_tile: dict[int, int] = {}
    for held in range(survey.list_held(state.table, False)):
        survey.measure(state.table, survey.held[held])
        for index in range(survey.size):
            tile = survey.tile[index]
            if state.gold.lying[tile]:
                owners_by_tile[tile] = owners_by_tile.get(tile, 0) | survey.owners
    nuggets = [0] * state.table.players
    for tile, owners in owners_by_tile.items():
        for player in range(state.table.players):
            nuggets[player] += state.gold.lying[tile] * (owners >> player & 1)
    return nuggets
