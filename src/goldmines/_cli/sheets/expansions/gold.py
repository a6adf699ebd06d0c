"""The Gold Mines."""

from collections.abc import Iterator
from operator import attrgetter

from ..parts import Deed, Deeds, Run


def _taken(run: Run) -> Iterator[Deed]:
    takes = run.events
    for player in sorted({take.player or 0 for take in takes}):
        yield player, f"takes {_nuggets(sum(t.nuggets for t in takes if t.player == player))}"


def _left_over(run: Run) -> Iterator[Deed]:
    yield None, f"{_nuggets(sum(heap.terms[0].count for heap in run.events))} unclaimed"


def _nuggets(count: int) -> str:
    return "1 nugget" if count == 1 else f"{count} nuggets"


DEEDS: Deeds = {"take": _taken, "leftover": _left_over}
SINGULARS = {"nuggets": "nugget"}
HOLDINGS = {"gold": ("Nuggets held", attrgetter("gold"))}
