"""The Robbers: a robber on the track is worth a share of its victim's next award."""

from ...._engine import codes as c
from ...._engine import payout
from ...._engine.state import State
from .. import codes as t
from ..estimate import Estimate
from ..stakes import Stakes


def weigh(estimate: Estimate, state: State, stakes: Stakes) -> None:
    for player in range(state.base.players):
        if state.robbers.space[player] != c.NONE:
            estimate.add_points(player, c.POINTS_A_ROBBER)
            estimate.add(player, t.ROBBER_OUT, 1)
            weigh_ambush(estimate, state, stakes, player)


def weigh_ambush(estimate: Estimate, state: State, stakes: Stakes, player: int) -> None:
    """The first to set off is robbed. One with a marker elsewhere can move that instead."""
    markers = payout.markers_each(state)
    cornered = 0
    waylaid = 0
    for victim in range(state.base.players):
        there = 0
        for marker in range(markers if victim != player else 0):
            there += state.track.space_of(victim, marker) == state.robbers.space[player]
        cornered |= (there == markers) << victim
        waylaid |= (there > 0) << victim
    if cornered:
        estimate.add(player, t.ROBBER_LOOT, next_award(stakes, cornered))
    elif waylaid:
        estimate.add(player, t.ROBBER_LOOT + 1, next_award(stakes, waylaid))


def next_award(stakes: Stakes, victims: int) -> float:
    """The mean of their features, by how soon each may be complete, and of a small new one."""
    total = 1.0
    odds = 0.3
    for index in range(stakes.count):
        feature = stakes.held[index]
        if stakes.owners[feature] & victims:
            total += stakes.soon[feature] * stakes.points[feature]
            odds += stakes.soon[feature]
    return total / odds
