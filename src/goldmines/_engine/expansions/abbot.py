"""The Abbot: a figure for monasteries and gardens, which its owner may recall to score at once."""

from .. import codes as c
from ..base_game import BaseGame
from ..moves import Moves


def set_up(base: BaseGame) -> None:
    base.figures.provide(c.DO_ABBOT, 1, 1)


def objection(base: BaseGame, segment: int) -> int:
    """The abbot goes on a monastery or a garden."""
    kind = base.features.kind[segment]
    return c.LEGAL if kind == c.KIND_MONASTERY or kind == c.KIND_GARDEN else c.WHY_WRONG_FEATURE


def post(base: BaseGame) -> int:
    """The feature on which the player's abbot stands, or NONE."""
    return base.figures.segment_of(base.player, c.DO_ABBOT)


def objection_to_recall(base: BaseGame) -> int:
    """An abbot whose feature this turn's tile completes comes back by itself."""
    feature = post(base)
    if feature == c.NONE:
        return c.WHY_NO_ABBOT_OUT
    return c.WHY_FEATURE_COMPLETE if base.is_complete(feature) else c.LEGAL


def list_moves(base: BaseGame, moves: Moves) -> None:
    if objection_to_recall(base) == c.LEGAL:
        moves.add(c.DO_RECALL, 0, 0)


def play(base: BaseGame) -> None:
    """Recall the abbot, who has been paid. Anyone else on his feature stays."""
    base.take_off(base.figures.find(base.player, c.DO_ABBOT))
