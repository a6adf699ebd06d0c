"""The features that the two turns claim: their points, their promise, and the follower's stay."""

from collections.abc import Iterator
from dataclasses import replace

from ...._library.values import Feature
from ..facts import CLAIM, Fact
from . import worths
from .comparison import Comparison, Contrast
from .horizon import BLOCKS, Horizon

_SHARE_OF_THE_PROMISE = 0.5  # The rest takes turns that would have earned something elsewhere.


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    (better, worse), mover = comparison.sides, comparison.mover
    good, bad = (_claimed(comparison, side) for side in comparison.sides)
    points, promise, release = (
        one - other
        for one, other in zip(_worths(better, good, mover), _worths(worse, bad, mover), strict=True)
    )
    if not good:
        yield Contrast(CLAIM, points + promise + release)
        return
    fact, prospect = _fact(good, mover), _prospect(better, good)
    if good.kind in BLOCKS:  # The more points it has, the nearer it is to its nine.
        points += promise
    elif bad and _is_as_much(_prospect(worse, bad), prospect):
        release += promise  # So the promise is in the ease of finishing it.
    else:
        yield comparison.told(
            CLAIM, promise, better, replace(fact, kind=prospect[0], count=prospect[1])
        )
    yield comparison.told(CLAIM, points, better, replace(fact, count=good.points))
    gaps = better.gaps(good) if good.kind != "field" and len(good.open_cells) == 1 else {}
    for cell, gap in gaps.items():
        if gap.closing:
            quick = replace(fact, kind="claims_quick", count=gap.closing, cell=cell)
            yield comparison.told(CLAIM, release, better, quick)
            return
    if bad and good.kind != "field":
        yield comparison.told(CLAIM, release, worse, _stay(worse, bad, _fact(bad, mover)))
    else:
        yield Contrast(CLAIM, release)


def _claimed(comparison: Comparison, side: Horizon) -> Feature | None:
    old = comparison.before.figures
    fresh = (each for each in side.held if not any(figure in old for figure in each.figures))
    return next((feature for feature in fresh if feature.owners == (comparison.mover,)), None)


def _worths(side: Horizon, feature: Feature | None, mover: int) -> tuple[float, float, float]:
    """Its points, those to come, and that the follower may soon be back."""
    if not feature:
        return 0, 0, 0
    soon = 0 if feature.kind == "field" else worths.chance_of_filling(side, feature, soon=True)
    follower = worths.follower(side, side.position.supply[mover])
    return feature.points, _SHARE_OF_THE_PROMISE * worths.promise(side, feature), soon * follower


def _fact(feature: Feature, mover: int) -> Fact:
    return Fact("claims", mover, feature.kind, feature.figures[0].kind, cells=feature.cells)


def _prospect(side: Horizon, feature: Feature) -> tuple[str, int]:
    """A kind of fact about what it may come to, and its count."""
    if feature.kind == "field":
        return "claims_cities", len(side.cities_beside(feature))
    return "claims_promise", side.position._least_points(feature)


def _is_as_much(one: tuple[str, int], other: tuple[str, int]) -> bool:
    return one[0] == other[0] and one[1] >= other[1]


def _stay(side: Horizon, feature: Feature, fact: Fact) -> Fact:
    """Why the figure will be long in coming back."""
    if feature.kind == "field":
        return replace(fact, kind="stays_for_good", count=feature.points)
    gaps = side.gaps(feature)
    cell = min(gaps, key=lambda each: worths.useful_tiles(gaps[each]))
    hardest = worths.chance_of_drawing(side, worths.useful_tiles(gaps[cell]), soon=True)
    if hardest**2 > worths.chance_of_filling(side, feature, soon=True):
        return replace(fact, kind="stays_for_gaps", count=len(feature.open_cells))
    return replace(fact, kind="stays_for_tile", count=gaps[cell].closing, cell=cell)
