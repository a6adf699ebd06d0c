"""The Ferries: whoever extends a road with a ferry may turn it onto another road of its lake."""

from ...._engine import codes as c
from ...._engine.expansions import ferries
from ...._engine.features import tile_of
from ...._engine.state import State
from .. import codes as t
from ..estimate import Estimate
from ..stakes import Stakes


def weigh(estimate: Estimate, state: State, stakes: Stakes) -> None:
    """A free road is a chance for the next player."""
    for index in range(state.ferries.count):
        road = state.base.features.root[state.ferries.mooring[index]]
        if state.base.features.open_ends[road]:
            players, terms = 1 << state.base.player, t.FERRY_FREE
            if state.base.features.holders[road]:
                players, terms = stakes.owners[road], t.FERRY_HELD
            ready = longest_dead_end(state, tile_of(state.ferries.mooring[index]))
            state.census.measure(state.base, road)
            estimate.add_to_each(players, terms, 1)
            estimate.add_to_each(players, terms + 1, state.census.size)
            estimate.add_to_each(players, terms + 2, ready)


def longest_dead_end(state: State, lake: int) -> int:
    """The tiles of the longest complete road that ends at a lake, which could score again."""
    longest = 0
    for side in range(4):
        segment = ferries.road_on(state.base, lake, side)
        if segment != c.NONE and state.base.is_complete(segment):
            state.census.measure(state.base, state.base.features.root[segment])
            longest = max(longest, state.census.size)
    return longest


def may_rejoin(state: State, feature: int) -> bool:
    """Whether a ferry of this turn might yet change it."""
    if not state.rules & c.WITH_FERRIES or state.base.features.kind[feature] != c.KIND_ROAD:
        return False
    is_new = ferries.is_lake(state.base, state.base.last_tile())
    return is_new or state.ferries.sides_to_ferries(state.base) != 0
