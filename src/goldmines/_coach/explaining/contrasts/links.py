"""Invasions one tile away: where a tile would join two held features and change a majority."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product

from ...._library.game import Game
from ...._library.values import Cell, Feature
from ..facts import Fact
from . import worths
from .comparison import Comparison, Contrast
from .horizon import JOINABLE, Horizon, place_of


@dataclass(frozen=True, slots=True)
class _Link:
    source: Feature
    target: Feature
    fact: Fact
    worth: float
    """To the mover's lead."""


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    better, worse = comparison.sides
    these, those = _links(comparison, better), _links(comparison, worse)
    for topic in these | those:
        good, bad = these.get(topic), those.get(topic)
        worth = (good.worth if good else 0) - (bad.worth if bad else 0)
        if good and good.worth > 0:
            yield from _contrast(comparison, topic, worth, (better, good), (worse, bad))
        elif bad and bad.worth < 0:
            yield from _contrast(comparison, topic, worth, (worse, bad), (better, good))


def _contrast(
    comparison: Comparison,
    topic: Hashable,
    worth: float,
    stronger: tuple[Horizon, _Link],
    weaker: tuple[Horizon, _Link | None],
) -> Iterator[Contrast]:
    """Either one turn has left the way in, or the other has narrowed it."""
    (side, link), (other, lesser) = stronger, weaker
    fact, cell = link.fact, link.fact.cell
    assert cell
    source, target = (_counterpart(each, other) for each in (link.source, link.target))
    if target and not lesser and (fact.other in target.owners) > (fact.other in link.target.owners):
        return  # The other turn has let the invader in already.
    if target and source == target:
        return
    if source and target and source.owners and target.owners and other.touches(cell):
        tiles = _joining(other, cell, source, target)
        if tiles < (fact.count or 0) and (not lesser or lesser.fact.cell == cell):
            narrowed = replace(fact, kind="link_shut")
            if tiles:
                narrowed = replace(fact, kind="link_narrowed", count=tiles, instead=fact.count)
            yield comparison.told(topic, worth, other, narrowed)
            return
    if not lesser or (lesser.fact.kind, lesser.fact.other) != (fact.kind, fact.other):
        yield comparison.told(topic, worth, side, fact)
    elif (lesser.fact.count or 0) < (fact.count or 0):
        yield comparison.told(topic, worth, side, replace(fact, instead=lesser.fact.count))


def invaders(comparison: Comparison, side: Horizon, topic: Hashable) -> set[int | None]:
    """Those who are one tile away from a feature."""
    links = _links(comparison, side).values()
    return {link.fact.other for link in links if side.topic_of(link.target) == topic}


def _counterpart(feature: Feature, side: Horizon) -> Feature | None:
    """The same on the other board, if it stands on a tile that both have."""
    cell, spot = place_of(feature)
    is_old = cell in side.board and cell not in side.new_cells
    return side.position.feature_at(cell, spot) if is_old else None


def _links(comparison: Comparison, side: Horizon) -> dict[Hashable, _Link]:
    """The weightiest for each pair of features."""
    found = [
        link
        for one, other in combinations(side.held, 2)
        if one.kind == other.kind and one.kind in JOINABLE
        if one.owners != other.owners
        for cell in one.open_cells
        if cell in other.open_cells and (link := _link(comparison, side, cell, one, other))
    ]
    found.sort(key=lambda link: abs(link.worth))
    return {(side.topic_of(link.source), side.topic_of(link.target)): link for link in found}


def _link(
    comparison: Comparison, side: Horizon, cell: Cell, one: Feature, other: Feature
) -> _Link | None:
    joined = [merged for _, laid in side.laid(cell) if (merged := _merged(laid, one, other))]
    if not joined:
        return None
    # Some tiles may bring in a third feature.
    owners = min(joined, key=lambda merged: len(merged.figures)).owners
    tiles = side.tiles_that(
        cell, lambda laid: (merged := _merged(laid, one, other)) and merged.owners == owners
    )
    gains = {
        part: (worths.stake(side, part) + 1)
        * (sum(map(comparison.weight, owners)) - sum(map(comparison.weight, part.owners)))
        for part in (one, other)
    }
    gain, mover = sum(gains.values()), comparison.mover
    source, target = sorted(gains, key=lambda part: gains[part] * gain)
    chance = sum(worths.chance_of_drawing(side, tiles, soon) for soon in (True, False)) / 2
    for invader, victim in product(source.owners, target.owners):
        is_change = invader in owners and (invader not in target.owners or victim not in owners)
        if is_change and invader != victim and mover == (invader if gain > 0 else victim):
            kind = "link_shares" if victim in owners else "link_takes"
            lit = (*target.cells, *source.cells, cell)
            fact = Fact(kind, victim, one.kind, other=invader, count=tiles, cell=cell, cells=lit)
            return _Link(source, target, fact, gain * chance)
    return None


def _joining(side: Horizon, cell: Cell, one: Feature, other: Feature) -> int:
    return side.tiles_that(cell, lambda laid: _merged(laid, one, other))


def _merged(position: Game, one: Feature, other: Feature) -> Feature | None:
    feature = position.feature_at(*place_of(one))
    return feature if place_of(other) in feature.spots else None
