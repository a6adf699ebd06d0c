"""The unfinished cities beside each held field: how many, and how hard to finish."""

from collections.abc import Iterator
from dataclasses import replace

from ...._engine.codes import POINTS_A_CITY
from ...._library.values import Feature
from ..facts import Fact
from . import worths
from .comparison import Comparison, Contrast
from .gaps import Version, can_differ, telling_gap
from .horizon import Horizon


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    better, worse = comparison.sides
    for part in better.now:
        good, bad = better.now[part], worse.now[part]
        is_first = better.topic_of(good) == part
        if part.kind == "field" and is_first and good.owners and good.owners == bad.owners:
            yield from _cities(comparison, part, good, bad)


def _cities(
    comparison: Comparison, topic: Feature, good: Feature, bad: Feature
) -> Iterator[Contrast]:
    better, worse = comparison.sides
    is_own = comparison.mover in good.owners
    player = comparison.mover if is_own else good.owners[0]
    a_city = POINTS_A_CITY * sum(map(comparison.weight, good.owners))
    if not a_city:
        return
    these, those = better.cities_beside(good), worse.cities_beside(bad)
    new_cells, counts = better.new_cells | worse.new_cells, (len(these), len(those))
    for city in list(these):
        old = {place for place in city.spots if place[0] not in new_cells}
        if twin := next((each for each in those if old.intersection(each.spots)), None):
            these.remove(city)
            those.remove(twin)
            one, other = Version(better, city), Version(worse, twin)
            easy, hard = (one, other) if is_own else (other, one)
            if can_differ(one, other) and (found := telling_gap(easy, hard, player)):
                side, fact = found
                fact = replace(fact, kind=f"field_{fact.kind}", feature="field")
                yield comparison.told(topic, a_city * (one.chance() - other.chance()), side, fact)
    if counts[0] != counts[1] and (counts[0] > counts[1]) == is_own:
        gained = sum(worths.chance_of_filling(better, city) for city in these)
        gained -= sum(worths.chance_of_filling(worse, city) for city in those)
        gained += (good.points - bad.points) / POINTS_A_CITY  # A city may just be complete.
        had = len(Horizon(comparison.before, comparison.before).cities_beside(topic))
        at = int(counts[0] == had)
        field = (good, bad)[at]
        fact = Fact("field_cities", player, "field", count=counts[at], instead=counts[1 - at])
        yield comparison.told(
            topic, a_city * gained, comparison.sides[at], replace(fact, cells=field.cells)
        )
