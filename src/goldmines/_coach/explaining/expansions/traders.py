"""Traders and Builders: goods won, and the builder's extra turn."""

from collections.abc import Iterator, Sequence

from ...._library.values import Event
from ..facts import Fact
from .expansion import Expansion


def _effects(events: Sequence[Event], player: int, tempo: float) -> Iterator[tuple[float, Fact]]:
    own = [event for event in events if event.player == player]
    if goods := sum(event.kind == "goods" for event in own):
        yield goods, Fact("goods", player, count=goods)
    if any(event.kind == "extra_turn" and not event.subject for event in own):
        yield 2 * tempo, Fact("extra_turn", player)


_KINDS = ("goods", "extra_turn")
EXPANSION = Expansion(good=_KINDS, own_only=_KINDS, effects=_effects)
