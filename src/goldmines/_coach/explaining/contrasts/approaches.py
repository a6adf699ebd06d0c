"""Invasions that need two more tiles, by a follower that is on the board already."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import permutations, product

from ...._library.values import Feature
from ..facts import Fact
from . import links, worths
from .comparison import Comparison, Contrast
from .horizon import JOINABLE, Horizon, is_near, neighbours, place_of

_CHANCE_OF_THE_SECOND_TILE = 0.35


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    these, those = (_approaches(comparison, side) for side in comparison.sides)
    for topic in these | those:
        (gain, good), (other_gain, bad) = (each.get(topic, (0, None)) for each in (these, those))
        is_own = gain > 0 or other_gain > 0
        fact, lesser = (good, bad) if is_own else (bad, good)
        side, other = comparison.sides if is_own else comparison.sides[::-1]
        is_more = fact and (fact.count or 0) > ((lesser and lesser.count) or 0)
        if fact and is_more and not _is_further(comparison, other, topic, fact):
            fact = replace(fact, instead=lesser.count if lesser else None)
            yield comparison.told(("approach", topic), gain - other_gain, side, fact)


def _is_further(comparison: Comparison, side: Horizon, topic: Hashable, fact: Fact) -> bool:
    """Whether the invader is nearer still on that board, or in."""
    if isinstance(topic, Feature) and fact.other in set(side.now[topic].owners) - set(topic.owners):
        return True
    return fact.other in links.invaders(comparison, side, topic)


def _approaches(comparison: Comparison, side: Horizon) -> dict[Hashable, tuple[float, Fact]]:
    """For each feature, the weightiest on it, with its worth to the mover."""
    found = [
        (side.topic_of(target), approach)
        for source, target in permutations(side.held, 2)
        if source.kind == target.kind and source.kind in JOINABLE
        for approach in _ways(comparison, side, source, target)
    ]
    return dict(sorted(found, key=lambda each: abs(each[1][0])))


def _ways(
    comparison: Comparison, side: Horizon, source: Feature, target: Feature
) -> Iterator[tuple[float, Fact]]:
    around = {cell for gap in target.open_cells for cell in neighbours(gap)}
    cells = sorted(around.intersection(source.open_cells).difference(target.open_cells))
    if not cells or source.points > target.points or is_near(side.position, source, target):
        return
    standing = [figure.player for figure in source.figures + target.figures]
    for invader, victim in product(source.owners, target.owners):
        is_enough = standing.count(invader) >= standing.count(victim) + (invader in target.owners)
        if invader != victim and comparison.mover in (invader, victim) and is_enough:
            for cell in cells:
                tiles = side.tiles_that(
                    cell, lambda laid: is_near(laid, laid.feature_at(*place_of(source)), target)
                )
                chance = _CHANCE_OF_THE_SECOND_TILE * worths.chance_of_drawing(side, tiles)
                worth = chance * worths.stake(side, target) * comparison.weight(invader)
                lit = (*target.cells, *source.cells, cell)
                fact = Fact("approaches", victim, target.kind, other=invader, cell=cell, cells=lit)
                if tiles:
                    yield worth, replace(fact, count=tiles)
