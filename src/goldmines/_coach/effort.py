"""How much work goes into one turn."""

import math
from dataclasses import dataclass

from .._library.compiled import COMPILED

# Plain Python is some forty times slower, and so makes do with less.
_SHARE = 1 if COMPILED else 25
REVIEW_SIMULATIONS = 64_000 // _SHARE
HINT_SIMULATIONS = 30_000 // _SHARE
DEALS = 1000 // _SHARE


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
        return 4 if seconds >= _SHARE and simulations >= 200_000 else 2
