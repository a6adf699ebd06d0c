"""Tries plans on the same draws (common random numbers), and drops those that fall behind.

The next tile is stratified: a *lap* brings each tile type first once, weighted by its copies.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from .._engine.codes import NONE
from .._engine.shapes import PILE, TYPE_OF
from .._library.game import Game

# A plan's static value counts as much as so many samples.
_TRUST_IN_STATIC_VALUE = 2.0
# One that trails by this many standard errors is not worth another sample.
_BEATEN = 2.0
_UNSEEN_VARIANCE = 10.0  # Summed over the samples. A few say nothing of what a rare tile would do.
_NEGLIGIBLE = 0.05  # Nor is one that is surely no better than by this much.
_FIRST_REVIEW = 6


class Deal(NamedTuple):
    """The arguments of a sample, and its weight."""

    seed: int
    cut: int
    first: int
    weight: float


class Result(NamedTuple):
    value: float
    """Mostly the chance of winning, on the scale of points."""
    win: float
    lead: float


def deals(game: Game, turns: int, seed: int) -> Iterator[Deal]:
    """They end once they have brought every order of the tiles that matters, if that is soon."""
    bag = +Counter({TYPE_OF[tile]: copies for tile, copies in game.remaining.items()})
    others = bag.total() - 1
    firsts = [each for each in bag.most_common() if PILE[each[0]] == PILE[min(bag)]] or [(NONE, 1)]
    mean_copies = sum(copies for _, copies in firsts) / len(firsts)
    is_exact_after = {1: 1, 2: max(others, 1)}.get(min(turns, max(others, 1)))
    for lap in range(is_exact_after) if is_exact_after else count():
        shuffle, cut = divmod(lap, max(others, 1))
        for place, (first, copies) in enumerate(firsts):
            yield Deal(seed ^ shuffle, cut + 3 * place, first, copies / mean_copies)


@dataclass
class Candidate:
    moves: list[int]
    static: Result
    is_kept: bool
    """Whether it stays in the trial however it does."""
    samples: list[Result] = field(default_factory=list)
    total: float = 0.0
    """Of its weighted values."""

    def standing(self) -> float:
        return _TRUST_IN_STATIC_VALUE * self.static.value + self.total


class Trial:
    """It keeps the `top` best to the end, and halves the others at even steps of the budget."""

    def __init__(self, candidates: list[Candidate], top: int) -> None:
        self.left = candidates
        self._top = top
        self._weights: list[float] = []
        self._rounds = math.ceil(math.log2(max(len(candidates) / top, 1)))
        self._next_review = _FIRST_REVIEW

    def add(
        self, tried: Sequence[Candidate], results: Sequence[Result], weight: float, spent: float
    ) -> None:
        """`tried` were those left when the sample began. `spent` is the share of the budget."""
        self._weights.append(weight)
        for candidate, result in zip(tried, results, strict=True):
            candidate.samples.append(result)
            candidate.total += weight * result.value
        ranked = sorted(self.left, key=Candidate.standing, reverse=True)
        most = max(self._top + 1, self._top << max(self._rounds - int(self._rounds * spent), 0))
        is_due = len(self._weights) >= self._next_review
        if is_due:
            self._next_review += max(2, len(self._weights) // 4)
        self.left = [
            candidate
            for place, candidate in enumerate(ranked)
            if candidate.is_kept
            or place < self._top
            or (place < most and not (is_due and self._is_beaten(candidate, ranked[self._top - 1])))
        ]

    def _is_beaten(self, candidate: Candidate, leader: Candidate) -> bool:
        pairs = zip(leader.samples, candidate.samples, self._weights, strict=True)
        gaps = [(lead.value - own.value, weight) for lead, own, weight in pairs]
        mean = (leader.total - candidate.total) / sum(self._weights)
        variance = sum((weight * (gap - mean)) ** 2 for gap, weight in gaps) + _UNSEEN_VARIANCE
        behind = leader.standing() - candidate.standing() + _NEGLIGIBLE * sum(self._weights)
        return behind > _BEATEN * math.sqrt(variance)

    def mean(self, candidate: Candidate) -> Result:
        """Of one that is left."""
        weights = [_TRUST_IN_STATIC_VALUE, *self._weights]
        columns = zip(candidate.static, *candidate.samples, strict=True)
        return Result(
            *(math.fsum(map(float.__mul__, weights, each)) / sum(weights) for each in columns)
        )
