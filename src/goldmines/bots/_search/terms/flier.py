"""The Flier: while machines are left, a follower in hand may fly, and a feature may be shared."""

from ...._engine import codes as c
from ...._engine.state import State
from .. import codes as t
from ..bag import Bag
from ..estimate import Estimate
from ..stakes import Stakes


def weigh(estimate: Estimate, state: State, stakes: Stakes, bag: Bag) -> None:
    machines = bag.pressure(c.MARK_FLIER)
    for player in range(state.base.players):
        if state.base.figures.in_hand[player] >> c.DO_FOLLOWER & 1:
            estimate.add(player, t.READY_TO_FLY, machines)
    for index in range(stakes.count):
        feature = stakes.held[index]
        if state.base.features.kind[feature] != c.KIND_FIELD:
            exposed = stakes.points[feature] * (1 - stakes.soon[feature])
            estimate.add_to_each(stakes.owners[feature], t.OPEN_TO_FLIERS, exposed * machines)
