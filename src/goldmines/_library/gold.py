"""The gold table, for any number of nuggets."""

from .._engine.expansions.gold import worth
from .checking import checked_integer


def gold_points(n: int) -> int:
    """What `n` nuggets score at the end of the game.

    >>> [gold_points(n) for n in (3, 4, 7, 10)]
    [3, 8, 21, 40]
    """
    return worth(checked_integer("the number of nuggets", n, 0, 10**8))
