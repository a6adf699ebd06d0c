"""The Gold Mines: nuggets taken, picked first, and within reach."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...._library.expansions.gold import gold_points
from ...._library.game import Game
from ...._library.values import Event, Feature, Phase
from ...positions import events_since
from ..facts import Fact, Reason
from .expansion import Expansion, Fork


def _taken(events: Sequence[Event], player: int) -> Iterator[Fact]:
    if takes := [event for event in events if event.nuggets and event.player == player]:
        nuggets = sum(take.nuggets for take in takes)
        yield Fact("takes_gold", player, count=nuggets, cells=tuple(t.cells[0] for t in takes))


def _within_reach(feature: Feature, parts: Sequence[Feature], player: int) -> Iterator[Fact]:
    if feature.nuggets > max((part.nuggets for part in parts), default=0):
        yield Fact("gold_on", player, count=feature.nuggets)


def _picked_first(fork: Fork) -> Iterator[tuple[float, Reason]]:
    position, cell = fork.position, fork.move.cell
    if position.phase != Phase.TAKE or not cell:
        return

    def takers(end: Game) -> Counter[int | None]:
        return Counter(
            e.player for e in events_since(position, end) if e.nuggets and cell in e.cells
        )

    player = position.to_move
    count, instead = fork.better.gold[player], fork.worse.gold[player]
    rivals = [each for each in takers(fork.worse) - takers(fork.better) if each != player]
    if rivals and count > instead:
        first = Fact("picks_first", player, other=rivals[0], cell=cell, cells=(cell,))
        yield (
            2 * (gold_points(count) - gold_points(instead)),
            Reason("best", replace(first, count=count, instead=instead)),
        )


EXPANSION = Expansion(
    good=("takes_gold", "gold_on"),
    spoils=_taken,
    prospects=_within_reach,
    forks=_picked_first,
    compared=("picks_first",),
    final_points=lambda position, player: gold_points(position.gold[player]),
)
