"""Mage and Witch: a feature's points include them, but the next hat may move either."""

from ...._engine import codes as c
from ...._engine.moves import Moves, action_of, detail_of, target_of
from ...._engine.state import State
from .. import codes as t
from ..bag import Bag
from ..estimate import Estimate
from ..stakes import Stakes


def weigh(estimate: Estimate, state: State, stakes: Stakes, bag: Bag) -> None:
    hats = bag.pressure(c.MARK_MAGIC)
    for piece in range(2):
        feature = state.magic.feature_of(state.base, piece)
        if feature != c.NONE and state.base.features.holders[feature]:
            owners, terms = stakes.owners[feature], t.MAGIC + piece * t.MAGIC_TERMS
            estimate.add_to_each(owners, terms, 1)
            estimate.add_to_each(owners, terms + 1, stakes.points[feature] * hats)
            estimate.add_to_each(owners, terms + 2, stakes.points[feature] * stakes.soon[feature])


def prune(state: State, moves: Moves) -> None:
    """One segment stands for its whole feature."""
    kept = 0
    for index in range(moves.count):
        move = moves.move[kept] = moves.move[index]
        if action_of(move) == c.DO_DISMISS:
            return
        segment = state.base.segment_named(target_of(move), detail_of(move))
        kept += state.base.features.root[segment] == segment
    moves.count = kept
