"""The Gold Mines."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from ...._library.values import Event
from ..parts import Deed, Deeds


def _taken(takes: Sequence[Event]) -> Iterator[Deed]:
    for player in sorted({take.player or 0 for take in takes}):
        yield player, f"takes {_nuggets(sum(t.nuggets for t in takes if t.player == player))}"


def _left_over(heaps: Sequence[Event]) -> Iterator[Deed]:
    yield None, f"{_nuggets(sum(heap.terms[0].count for heap in heaps))} unclaimed"


def _nuggets(count: int) -> str:
    return "1 nugget" if count == 1 else f"{count} nuggets"


DEEDS: Deeds = {"take": _taken, "leftover": _left_over}
SINGULARS = {"nuggets": "nugget"}
HOLDINGS = {"gold": ("Nuggets held", attrgetter("gold"))}
