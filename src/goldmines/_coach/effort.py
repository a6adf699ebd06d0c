"""How much work goes into one turn."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from .._library.compiled import COMPILED

# Plain Python is far slower, and so makes do with less.
_SLOWDOWN = 1 if COMPILED else 25
REVIEW_SIMULATIONS = 20_000 // _SLOWDOWN
DEALS = 1000 // _SLOWDOWN
_CHEAPER_WHEN_SOLVING = 8  # A simulation of the solver's evaluates nothing.
_LEAST_FOR_SOLVING = 32_000 // _SLOWDOWN  # The last three tiles take only milliseconds.
# These multiply the ways to end a turn, and so the time that a simulation takes.
_DEARER_WITH = {"ferries": 3, "dragon": 2}


@dataclass(frozen=True, slots=True)
class Effort:
    """Whichever budget runs out first ends the work. Without `seconds` it is repeatable."""

    seconds: float | None = None
    simulations: int | None = REVIEW_SIMULATIONS
    seed: int = 0

    @classmethod
    def of_review(
        cls, expansions: Iterable[str], seconds: float | None, simulations: int | None, seed: int
    ) -> Self:
        """The budget that was asked for, or else the usual one."""
        usual = cls(seed=seed).suited_to(expansions)
        return cls(seconds, simulations, seed) if seconds or simulations else usual

    def suited_to(self, expansions: Iterable[str]) -> Self:
        """For a budget that is ours to choose: one that takes about as long in such a game."""
        cost = math.prod(_DEARER_WITH.get(name, 1) for name in expansions)
        return replace(self, simulations=self.simulations and math.ceil(self.simulations / cost))

    @property
    def simulations_for_solving(self) -> int | None:
        if self.simulations is None:
            return None
        return max(_CHEAPER_WHEN_SOLVING * self.simulations, _LEAST_FOR_SOLVING)


WHILE_WAITING = Effort(simulations=30_000 // _SLOWDOWN)
"""For a hint or the answer to a puzzle, which somebody is waiting for."""
