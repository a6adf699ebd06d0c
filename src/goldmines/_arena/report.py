"""All that a tournament's results come to."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from .pairs import Pair, pairs_of
from .ratings import Rating, rate, rated_games
from .result import Result
from .sequential import BOUND, SequentialTest, Verdict


@dataclass(frozen=True)
class Report:
    labels: list[str]
    results: list[Result]
    ratings: list[Rating]
    pairs: list[Pair]
    test: SequentialTest | None

    @classmethod
    def of(cls, labels: list[str], results: list[Result], test: SequentialTest | None) -> Self:
        results = sorted(results, key=lambda result: result.number)
        pairs = pairs_of(labels, rated_games(results))
        return cls(labels, results, rate(labels, results), pairs, test)

    @property
    def errors(self) -> list[str]:
        return [f"{rating.bot} {rating.error}" for rating in self.ratings if rating.error]

    @property
    def verdict(self) -> Verdict:
        """To beat a bot that cannot play shows nothing."""
        return self.test.verdict if self.test and not self.errors else "undecided"

    def as_json(self) -> dict[str, Any]:
        report: dict[str, Any] = {
            "games": [self._game(result) for result in self.results],
            "ratings": [asdict(rating) for rating in self.ratings],
            "pairs": [asdict(pair) for pair in self.pairs],
        }
        if test := self.test:
            report["sprt"] = {
                "verdict": self.verdict,
                "elo0": test.elo0,
                "elo1": test.elo1,
                "llr": round(test.llr, 3),
                "bound": round(BOUND, 3),
                "pentanomial": test.pentanomial,
            }
        return report

    def _game(self, result: Result) -> dict[str, object]:
        bots = [self.labels[entrant] for entrant in result.seats]
        return asdict(result) | {"seats": bots, "winners": result.winners()}
