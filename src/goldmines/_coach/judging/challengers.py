"""Finds the strongest challenger to a played turn, by trying them all on the same draws.

A bot halves its candidates by the clock, and may drop a good one after a few unlucky samples. That
costs it little, but would make two reviews disagree. Here a turn is dropped only on evidence.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from ...bots._halving import Budget

Codes = tuple[int, ...]
"""A turn as the search names it, which is its plan."""

_MOST_CHALLENGERS = 16
_MOST_OF_ONE_VALUE = 2  # Turns that look just alike mostly differ in nothing that matters.
_HOPELESS = 8.0  # Points behind the best, by static value.
_TRUST_IN_STATIC_VALUE = 4  # It counts as much as so many samples.
_SAMPLES_BETWEEN_CHECKS = 8
_BEATEN = 2.0  # Standard errors behind the leader.
_UNSEEN_VARIANCE = 3.0  # A few samples say nothing of what a rare tile would do.


def strongest_challenger(
    ranked: Sequence[tuple[float, list[int]]],
    played: Codes,
    sampled_lead: Callable[[Codes, int], float],
    budget: Budget,
    most_samples: int,
) -> Codes | None:
    """`sampled_lead` takes a turn and the number of a sample. None if the played turn beats all."""
    static_values = _worth_a_look(ranked, played)
    samples: dict[Codes, list[float]] = {turn: [] for turn in (played, *static_values)}
    number = 0
    while len(samples) > 1 and budget.share_spent() < 1 and number < most_samples:
        for turn, leads in samples.items():
            leads.append(sampled_lead(turn, number))
        number += 1
        if number % _SAMPLES_BETWEEN_CHECKS == 0:
            leader = max(samples.values(), key=sum)
            samples = {turn: own for turn, own in samples.items() if not _is_beaten(own, leader)}
    trust = _TRUST_IN_STATIC_VALUE if number < most_samples else 0
    return max(
        (turn for turn in samples if turn != played),
        key=lambda turn: trust * static_values[turn] + sum(samples[turn]),
        default=None,
    )


def mean_and_error(gaps: Sequence[float], unseen_variance: float = 0) -> tuple[float, float]:
    mean = fmean(gaps)
    variance = fmean([(gap - mean) ** 2 for gap in gaps]) + unseen_variance
    return mean, math.sqrt(variance / len(gaps))


def _worth_a_look(ranked: Sequence[tuple[float, list[int]]], played: Codes) -> dict[Codes, float]:
    chosen: dict[Codes, float] = {}
    alike = Counter[float]()
    for value, turn in ranked:
        if tuple(turn) != played and value > ranked[0][0] - _HOPELESS:
            alike[round(value, 3)] += 1
            if alike[round(value, 3)] <= _MOST_OF_ONE_VALUE and len(chosen) < _MOST_CHALLENGERS:
                chosen[tuple(turn)] = value
    return chosen


def _is_beaten(own: list[float], leader: list[float]) -> bool:
    gaps = [lead - mine for lead, mine in zip(leader, own, strict=True)]
    mean, error = mean_and_error(gaps, _UNSEEN_VARIANCE)
    return mean > _BEATEN * error
