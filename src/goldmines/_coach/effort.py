"""How much work goes into one turn."""

import math
from dataclasses import dataclass

from .._library.compiled import COMPILED

# Plain Python is far slower, and so makes do with less.
_SLOWDOWN = 1 if COMPILED else 25
REVIEW_SIMULATIONS = 64_000 // _SLOWDOWN
DEALS = 1000 // _SLOWDOWN
_LARGE_SECONDS, _LARGE_SIMULATIONS = 1.0 * _SLOWDOWN, 200_000


@dataclass(frozen=True, slots=True)
class Effort:
    """Whichever budget runs out first ends the work. Without `seconds` it is repeatable."""

    seconds: float | None = None
    simulations: int | None = REVIEW_SIMULATIONS
    seed: int = 0

    @property
    def turns_ahead(self) -> int:
        """Looking further makes each sample noisier, and so pays only on a large budget."""
        seconds, simulations = self.seconds or math.inf, self.simulations or math.inf
        return 4 if seconds >= _LARGE_SECONDS and simulations >= _LARGE_SIMULATIONS else 2


WHILE_WAITING = Effort(simulations=30_000 // _SLOWDOWN)
"""For a hint or the answer to a puzzle, which somebody is waiting for."""
