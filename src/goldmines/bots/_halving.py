"""Sequential halving: plays each candidate plan a few turns on, and drops the worse half.

All candidates meet the same draws (common random numbers), so their differences are seen far
sooner than their values.
"""

import math
import time
from dataclasses import dataclass, field
from statistics import fmean

from ._search.lookahead import Lookahead
from ._search.sampler import Sampler

# A plan's static value counts as much as so many samples.
_TRUST_IN_STATIC_VALUE = 4
# A turn that looks this many points worse than the best is not worth a second look.
_HOPELESS = 9.0
# One that trails by this many standard errors, over enough samples, is not worth another.
_BEATEN = 2.5
_ENOUGH_SAMPLES = 12


class Budget:
    """Ends when the seconds or the simulations run out, whichever there are and come first."""

    def __init__(
        self, lookahead: Lookahead, seconds: float | None, simulations: int | None
    ) -> None:
        self._lookahead = lookahead
        self._seconds = seconds or math.inf
        self._simulations = simulations or math.inf
        self._started = self._last_asked = time.perf_counter()
        self._longest_sample = 0.0
        self._has_ended = False

    def end(self) -> None:
        """Another thread may call this."""
        self._has_ended = True

    def allows_a_sample(self) -> bool:
        """Ask before each. One with a dragon's walk or messages can be long, so it leaves room."""
        now = time.perf_counter()
        self._longest_sample = max(self._longest_sample, now - self._last_asked)
        self._last_asked = now
        return self.share_spent() < 1 and now + self._longest_sample < self._started + self._seconds

    def share_spent(self) -> float:
        elapsed = time.perf_counter() - self._started
        return max(
            elapsed / self._seconds,
            self._lookahead.simulations / self._simulations,
            self._has_ended,
        )


@dataclass
class Candidate:
    moves: list[int]
    static_value: float
    samples: list[float] = field(default_factory=list)

    def standing(self) -> float:
        return _TRUST_IN_STATIC_VALUE * self.static_value + sum(self.samples)

    def is_beaten_by(self, leader: "Candidate") -> bool:
        gaps = [lead - own for lead, own in zip(leader.samples, self.samples, strict=True)]
        mean = fmean(gaps)
        variance = fmean((gap - mean) ** 2 for gap in gaps)
        return mean >= _BEATEN * math.sqrt(variance / len(gaps))


def best_plan(
    sampler: Sampler,
    ranked: list[tuple[float, list[int]]],
    budget: Budget,
    tiles_left: int,
    seed: int,
) -> list[int]:
    # Ranking the plans cost as much as one turn of looking ahead will.
    width, depth = _shape(affordable_turns=1 / max(budget.share_spent(), 1e-6))
    candidates = _worth_a_look(ranked)[: width if tiles_left else 1]
    rounds = math.ceil(math.log2(len(candidates)))
    samples, next_review = 0, _ENOUGH_SAMPLES
    while len(candidates) > 1:
        # Cutting one shuffle at each place in turn brings every tile first exactly once.
        shuffle, cut = divmod(samples, tiles_left)
        values = []
        for candidate in candidates:
            if not budget.allows_a_sample():
                return candidates[0].moves
            values += sampler.sample([candidate.moves], seed ^ shuffle, cut, depth)
        for candidate, value in zip(candidates, values, strict=True):
            candidate.samples.append(value)
        samples += 1
        candidates.sort(key=Candidate.standing, reverse=True)
        del candidates[max(2, 2 ** (rounds - int(rounds * budget.share_spent()))) :]
        if samples == next_review:
            next_review += samples // 3
            candidates[1:] = [c for c in candidates[1:] if not c.is_beaten_by(candidates[0])]
    return candidates[0].moves


def _shape(affordable_turns: float) -> tuple[int, int]:
    """How many candidates to try, and how many turns on."""
    if affordable_turns < 60:
        return 3, 1
    if affordable_turns < 400:
        return 4, 2
    if affordable_turns < 2000:
        return 8, 2
    return 16, 4


def _worth_a_look(ranked: list[tuple[float, list[int]]]) -> list[Candidate]:
    """Turns of the very same value mostly differ in nothing that matters, so one stands for all."""
    distinct: dict[float, Candidate] = {}
    for value, moves in ranked:
        if value > ranked[0][0] - _HOPELESS:
            distinct.setdefault(round(value, 3), Candidate(moves, value))
    return list(distinct.values())
