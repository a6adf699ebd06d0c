"""The Abbot: a figure for monasteries and gardens, which its owner may recall to score at once."""

from .. import codes as c
from ..table import Table


def set_up(table: Table) -> None:
    table.figures.provide(c.DO_ABBOT, 1, 1)


def objection(table: Table, segment: int) -> int:
    """The abbot goes on a monastery or a garden."""
    kind = table.features.kind[segment]
    return c.LEGAL if kind == c.KIND_MONASTERY or kind == c.KIND_GARDEN else c.WHY_WRONG_FEATURE


def post(table: Table) -> int:
    """The feature on which the player's abbot stands, or NONE."""
    return table.figures.find(table.player, c.DO_ABBOT)


def objection_to_recall(table: Table) -> int:
    """An abbot whose feature this turn's tile completes comes back by itself."""
    feature = post(table)
    if feature == c.NONE:
        return c.WHY_NO_ABBOT_OUT
    return c.WHY_FEATURE_COMPLETE if table.is_complete(feature) else c.LEGAL
