"""A sequential probability ratio test on pairs of games: is the first of two bots the better?"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, Self

from .._library.errors import brief
from .errors import ArenaError
from .estimates import evidence_against
from .pairs import Deal, deal_number, score_in
from .ratings import ELO
from .result import Result

# Wald's bound for 5% each way is log(19), but that takes the scores' variance as known.
BOUND = math.log(25)
_LARGEST_ELO = 1000

Verdict = Literal["better", "not_better", "undecided"]


class SequentialTest:
    def __init__(self, elo0: float, elo1: float) -> None:
        self.elo0, self.elo1 = elo0, elo1
        self.counts: Counter[float] = Counter()
        self.llr = 0.0
        """The log-likelihood ratio of a lead of `elo1` to one of `elo0`."""

    @classmethod
    def from_text(cls, text: str) -> Self:
        try:
            elo0, elo1 = map(float, text.split(","))
        except ValueError:
            raise ArenaError(f"--sprt takes two numbers, as in 0,20, not {brief(text)}") from None
        if not -_LARGEST_ELO <= elo0 < elo1 <= _LARGEST_ELO:
            raise ArenaError(
                f"--sprt takes a lower and then a higher number, from -{_LARGEST_ELO} to"
                f" {_LARGEST_ELO}, not {brief(text)}"
            )
        return cls(elo0, elo1)

    @property
    def verdict(self) -> Verdict:
        return "undecided" if abs(self.llr) < BOUND else "better" if self.llr > 0 else "not_better"

    @property
    def pentanomial(self) -> list[int]:
        """The decks on which the first bot won 0, ½, 1, 1½ and 2 games."""
        return [self.counts[quarters / 4] for quarters in range(5)]

    def add(self, score: float) -> None:
        self.counts[score] += 1
        weaker, stronger = (1 / (1 + math.exp(-elo / ELO)) for elo in (self.elo0, self.elo1))
        self.llr = evidence_against(self.counts, weaker) - evidence_against(self.counts, stronger)

    def until_decided(self, results: Iterable[Result]) -> Iterator[Result]:
        """Decks count in their order, not as they end: a bot may lose faster than it wins."""
        waiting: defaultdict[int, Deal] = defaultdict(list)
        for result in results:
            waiting[deal_number(result)].append(result)
            while len(waiting[self.counts.total()]) == 2:
                deal = waiting.pop(self.counts.total())
                self.add(score_in(deal, 0, 1))
                yield from deal
                if self.verdict != "undecided":
                    return
