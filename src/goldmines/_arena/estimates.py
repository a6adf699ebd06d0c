"""What a sample says of its mean: likelihoods for scores from 0 to 1, and Student's interval."""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean, stdev

Z_95 = 1.96
_T_95 = (
    12.706,
    4.303,
    3.182,
    2.776,
    2.571,
    2.447,
    2.365,
    2.306,
)  # For one to eight degrees of freedom.

Counts = Mapping[float, int]
"""How often each score came."""


def evidence_against(counts: Counts, mean: float) -> float:
    """The log-likelihood that the scores lose if their true mean has to be this one.

    It assumes no distribution, and allows for scores that have not come yet. The likeliest
    distribution with that mean has a dual of one variable, as in empirical likelihood.
    """

    def rises(tilt: float) -> bool:
        return sum(n * (x - mean) / (1 + tilt * (x - mean)) for x, n in counts.items()) > 0

    tilt = _last(rises, -1 / (1 - mean), 1 / mean)
    return sum(n * math.log1p(tilt * (x - mean)) for x, n in counts.items())


def score_interval(counts: Counts) -> tuple[float, float, float]:
    """The mean, and the ends of its 95% interval by the likelihood ratio."""
    mean = fmean(counts, counts.values())

    def is_plausible(other: float) -> bool:
        return 2 * evidence_against(counts, other) <= Z_95**2

    low, high = (mean if mean == end else _last(is_plausible, mean, end) for end in (0, 1))
    # A pair's score moves in steps of a half, and so the plain interval covers as little as 92%.
    half_step = 0.25 / sum(counts.values())
    return mean, max(0.0, low - half_step), min(1.0, high + half_step)


def students_margin(values: Sequence[float]) -> float:
    """Half the width of the 95% interval of their mean. It needs two values."""
    freedom, z = len(values) - 1, Z_95
    if freedom <= len(_T_95):
        t = _T_95[freedom - 1]
    else:  # Fisher's expansion, which is right to 0.3% from here on.
        t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return t * stdev(values) / math.sqrt(len(values))


def _last(holds: Callable[[float], bool], start: float, end: float) -> float:
    """Where it stops holding, by bisection. It is never asked about the ends."""
    for _ in range(20):
        middle = (start + end) / 2
        start, end = (middle, end) if holds(middle) else (start, middle)
    return (start + end) / 2
