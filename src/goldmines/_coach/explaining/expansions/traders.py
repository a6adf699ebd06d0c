"""Traders and Builders: goods won, and the builder's extra turn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...._library.values import Event
from ..facts import Fact
from .expansion import Expansion


def _effects(events: Sequence[Event], mover: int, tempo: float) -> Iterator[tuple[float, Fact]]:
    happened = Counter(event.kind for event in events)
    if goods := happened["goods"]:
        yield goods, Fact("goods", mover, count=goods)
    if happened["extra_turn"]:
        yield 2 * tempo, Fact("extra_turn", mover)


EXPANSION = Expansion(good=("goods", "extra_turn"), effects=_effects)
