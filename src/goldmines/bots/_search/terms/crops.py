"""Crop Circles: a circle may cost each player a follower, or turn a majority with one more."""

from ...._engine import codes as c
from ...._engine import followers
from ...._engine.moves import Moves, action_of, detail_of, target_of
from ...._engine.state import State
from .. import codes as t
from ..bag import Bag
from ..estimate import Estimate
from ..stakes import Stakes, rough_loss, rough_stake, swing

COST_OF_ADDING = 3.0  # The follower is no longer in hand.


def weigh(estimate: Estimate, state: State, stakes: Stakes, bag: Bag) -> None:
    weigh_circles(estimate, state, stakes, c.KIND_ROAD, bag.pressure(c.MARK_CLUB))
    weigh_circles(estimate, state, stakes, c.KIND_CITY, bag.pressure(c.MARK_SHIELD))
    weigh_circles(estimate, state, stakes, c.KIND_FIELD, bag.pressure(c.MARK_PITCHFORK))


def weigh_circles(
    estimate: Estimate, state: State, stakes: Stakes, kind: int, pressure: float
) -> None:
    """A player would remove the follower that costs least, which so shields the others."""
    for player in range(state.base.players if pressure else 0):
        least = 1e9
        for figure in range(state.base.figures.count):
            if (
                followers.belongs_to(state.base, figure, player)
                and followers.ground_of(state.base, figure) == kind
            ):
                least = min(least, stakes.loss(state.base, figure))
        if least < 1e9:
            estimate.add(player, t.CIRCLES + 2 * kind, pressure)
            estimate.add(player, t.CIRCLES + 2 * kind + 1, pressure * least)


def quick_choice(state: State, moves: Moves) -> int:
    """Of the legal moves, add where it turns a majority, or remove where least is lost."""
    best = c.NONE
    most = -1e9
    for index in range(moves.count):
        gain = gain_of(state, moves.move[index])
        if gain > most:
            best = moves.move[index]
            most = gain
    return best


def gain_of(state: State, move: int) -> float:
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    if action == c.DO_PASS:
        return 0.0
    if action == c.DO_REMOVE:
        return -rough_loss(state, followers.named(state.base, state.decider, target, detail))
    feature = state.base.features.root[state.base.segment_named(target, detail)]
    turned = swing(state.base, feature, state.decider, state.base.figures.strength[action])
    return turned * rough_stake(state, feature) - COST_OF_ADDING
