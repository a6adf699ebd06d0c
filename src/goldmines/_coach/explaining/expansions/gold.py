"""The Gold Mines: nuggets taken, and nuggets within reach."""

from collections.abc import Iterator, Sequence

from ...._library.expansions.gold import gold_points
from ...._library.values import Event, Feature
from ..facts import Fact
from .expansion import Expansion


def _taken(events: Sequence[Event], player: int) -> Iterator[Fact]:
    if takes := [event for event in events if event.nuggets and event.player == player]:
        nuggets = sum(take.nuggets for take in takes)
        yield Fact("takes_gold", player, count=nuggets, cells=tuple(t.cells[0] for t in takes))


def _within_reach(feature: Feature, parts: Sequence[Feature], player: int) -> Iterator[Fact]:
    if feature.nuggets > max((part.nuggets for part in parts), default=0):
        yield Fact("gold_on", player, count=feature.nuggets)


EXPANSION = Expansion(
    good=("takes_gold", "gold_on", "reply_takes_gold"),
    spoils=_taken,
    prospects=_within_reach,
    offers={"reply_takes_gold": lambda event: event.nuggets},
    final_points=lambda position, player: gold_points(position.gold[player]),
)
