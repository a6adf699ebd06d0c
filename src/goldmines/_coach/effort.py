"""How much work goes into one turn."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from .._library.compiled import COMPILED

# Plain Python is far slower, and so makes do with less.
_SLOWDOWN = 1 if COMPILED else 25
REVIEW_SIMULATIONS = 64_000 // _SLOWDOWN
DEALS = 1000 // _SLOWDOWN
_LARGE_SECONDS, _LARGE_SIMULATIONS = 1.0 * _SLOWDOWN, 200_000
# These multiply the ways to end a turn, and so the time that a simulation takes.
_DEARER_WITH = {"ferries": 3, "dragon": 2}


@dataclass(frozen=True, slots=True)
class Effort:
    """Whichever budget runs out first ends the work. Without `seconds` it is repeatable."""

    seconds: float | None = None
    simulations: int | None = REVIEW_SIMULATIONS
    seed: int = 0

    def suited_to(self, expansions: Iterable[str]) -> Self:
        """For a budget that is ours to choose: one that takes about as long in such a game."""
        cost = math.prod(_DEARER_WITH.get(name, 1) for name in expansions)
        return replace(self, simulations=self.simulations and math.ceil(self.simulations / cost))

    @property
    def turns_ahead(self) -> int:
        """Looking further makes each sample noisier, and so pays only on a large budget."""
        seconds, simulations = self.seconds or math.inf, self.simulations or math.inf
        return 4 if seconds >= _LARGE_SECONDS and simulations >= _LARGE_SIMULATIONS else 2


WHILE_WAITING = Effort(simulations=30_000 // _SLOWDOWN)
"""For a hint or the answer to a puzzle, which somebody is waiting for."""
