"""How open each valuable feature lies to an invasion that nobody has begun yet."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod
from typing import NamedTuple

from ...._library.values import Cell, Feature
from ..facts import Fact
from . import worths
from .comparison import Comparison, Contrast
from .horizon import JOINABLE, Horizon, fitting_at, neighbours

_WORTH_INVADING = 6  # In points.
_SHARE_THAT_SERVES = 0.3  # Of the tiles that fit, those that also have the right edge.
_SHARE_AT_RISK = 0.4
_NOTABLY_FEWER = 0.8


class _Exposure(NamedTuple):
    side: Horizon
    feature: Feature
    doorways: dict[Cell, float]
    """Each gap that a tile fits, with the chance of laying one next door and then one there."""

    @property
    def safety(self) -> float:
        return prod(1 - chance for chance in self.doorways.values())


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    (better, worse), mover = comparison.sides, comparison.mover
    for part, good in better.now.items():
        bad = worse.now[part]
        if part.kind not in JOINABLE or len(good.owners) != 1 or good.owners != bad.owners:
            continue
        stake = min(worths.stake(better, good), worths.stake(worse, bad))
        if (
            good.complete
            or bad.complete
            or better.topic_of(good) != part
            or stake < _WORTH_INVADING
        ):
            continue
        [owner] = good.owners
        one, other = _exposure(better, good), _exposure(worse, bad)
        worth = _SHARE_AT_RISK * stake * (one.safety - other.safety) * comparison.weight(owner)
        safe, exposed = (one, other) if owner == mover else (other, one)
        if found := _telling(safe, exposed, Fact("exposed", owner, part.kind)):
            yield comparison.told(("exposure", part), worth, *found)


def _exposure(side: Horizon, feature: Feature) -> _Exposure:
    found = {}
    for gap in feature.open_cells:
        if fitting := fitting_at(side.position, gap):
            near = [cell for cell in neighbours(gap) if cell not in side.board]
            next_door = max((fitting_at(side.position, cell) for cell in near), default=0)
            first = worths.chance_of_drawing(side, _SHARE_THAT_SERVES * next_door, soon=True)
            found[gap] = first * worths.chance_of_drawing(side, _SHARE_THAT_SERVES * fitting) / 2
    return _Exposure(side, feature, found)


def _telling(safe: _Exposure, exposed: _Exposure, fact: Fact) -> tuple[Horizon, Fact] | None:
    """More gaps, or else one gap that more tiles fit."""
    counts, cell = [len(safe.doorways), len(exposed.doorways)], None
    at = int(bool(exposed.side.new_cells.intersection(exposed.feature.cells)))
    if counts[0] >= _NOTABLY_FEWER * counts[1]:
        more = {gap: exposed.doorways.get(gap, 0) - each for gap, each in safe.doorways.items()}
        cell = max(more, key=more.__getitem__, default=None)
        if not cell or more[cell] <= 0:
            return None
        counts, at = [fitting_at(each.side.position, cell) for each in (safe, exposed)], 0
        if counts[0] >= _NOTABLY_FEWER * counts[1]:
            return None
    side, feature, doorways = (safe, exposed)[at]
    lit = (*feature.cells, *([cell] if cell else doorways))
    kind = "exposed_at" if cell else "exposed"
    return side, replace(
        fact, kind=kind, count=counts[at], instead=counts[1 - at], cell=cell, cells=lit
    )
