"""Bradley–Terry ratings on the Elo scale, and win rates, each with a 95% interval."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from .estimates import Z_95
from .result import Result

ELO = 400 / math.log(10)
# Each pair starts with a little of a drawn game, so that a clean sweep has a finite rating.
_PRIOR_GAMES = 1.0

Matrix = list[list[float]]


@dataclass(frozen=True)
class Rating:
    bot: str
    rating: float | None
    """Against the field's average, which is 0. A bot with an `error` has none."""
    low: float | None
    high: float | None
    games: int
    wins: float
    """A shared win is split."""
    win_rate_low: float
    win_rate_high: float
    mean_score: float
    forfeits: int
    error: str | None


def wilson(wins: float, games: int) -> tuple[float, float]:
    if not games:
        return 0.0, 1.0
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(max(0.0, wins * (games - wins)) / games + Z_95**2 / 4)
    return (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)


def unable_to_play(results: Sequence[Result]) -> dict[int, str]:
    """The entrants that have forfeited and have seen no game to its end, each with the cause.

    Of two such bots, each forfeits only the games in which it is asked first.
    """
    able = {entrant for result in results if result.forfeit is None for entrant in result.seats}
    reasons: dict[int, Counter[str | None]] = {}
    for result in results:
        if result.forfeit is not None and result.seats[result.forfeit] not in able:
            reasons.setdefault(result.seats[result.forfeit], Counter())[result.reason] += 1
    return {
        entrant: f"cannot play: it finished no game, and forfeited {counts.total()}"
        f" because it {counts.most_common(1)[0][0]}"
        for entrant, counts in reasons.items()
    }


def rated_games(results: Sequence[Result]) -> list[Result]:
    """The games of a bot that cannot play say nothing of its rivals."""
    unable = unable_to_play(results).keys()
    return [result for result in results if unable.isdisjoint(result.seats)]


def rate(labels: Sequence[str], results: Sequence[Result]) -> list[Rating]:
    """Best first."""
    unable = unable_to_play(results)
    strengths, errors = _fit(_wins_by_pair(len(labels), rated_games(results)))
    ratings = []
    for entrant, label in enumerate(labels):
        seated = [(r, r.seats.index(entrant)) for r in results if entrant in r.seats]
        wins = sum(1 / len(r.winners()) for r, seat in seated if seat in r.winners())
        scores = [r.scores[seat] for r, seat in seated if r.forfeit is None]
        rating, margin = ELO * strengths[entrant], Z_95 * ELO * errors[entrant]
        figures = (rating, rating - margin, rating + margin)
        middle, low, high = (None if entrant in unable else round(elo, 1) for elo in figures)
        least, most = wilson(wins, len(seated))
        ratings.append(
            Rating(
                bot=label,
                rating=middle,
                low=low,
                high=high,
                games=len(seated),
                wins=round(wins, 2),
                win_rate_low=round(least, 4),
                win_rate_high=round(most, 4),
                mean_score=round(sum(scores) / max(1, len(scores)), 1),
                forfeits=sum(r.forfeit == seat for r, seat in seated),
                error=unable.get(entrant),
            )
        )
    return sorted(ratings, key=lambda each: math.inf if each.rating is None else -each.rating)


def _wins_by_pair(size: int, results: Sequence[Result]) -> Matrix:
    """A game of several is a duel between each two, weighted to be one game for each player."""
    prior = _PRIOR_GAMES / 2 / (size - 1)
    wins = [[prior * (row != column) for column in range(size)] for row in range(size)]
    for result in results:
        for (one, own), (other, theirs) in permutations(
            zip(result.seats, result.standings(), strict=True), 2
        ):
            wins[one][other] += ((own > theirs) + (own == theirs) / 2) / (len(result.seats) - 1)
    return wins


def _fit(wins: Matrix) -> tuple[list[float], list[float]]:
    """The likeliest strengths that sum to 0, by Newton's method, and their standard errors."""
    size = len(wins)
    strengths = [0.0] * size
    for _ in range(100):
        slope = [0.0] * size
        # Adding 1 / size everywhere pins the sum, and comes off the inverse again.
        information = [[1 / size] * size for _ in range(size)]
        for one, other in permutations(range(size), 2):
            games = wins[one][other] + wins[other][one]
            expected = 1 / (1 + math.exp(strengths[other] - strengths[one]))
            slope[one] += wins[one][other] - games * expected
            information[one][one] += games * expected * (1 - expected)
            information[one][other] -= games * expected * (1 - expected)
        covariance = _inverse(information)
        step = [sum(a * b for a, b in zip(row, slope, strict=True)) for row in covariance]
        longest = max(map(abs, step))
        strengths = [
            old + move / max(1, longest) for old, move in zip(strengths, step, strict=True)
        ]
        if longest < 1e-9:
            break
    return strengths, [math.sqrt(covariance[one][one] - 1 / size) for one in range(size)]


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss–Jordan, which needs no pivoting on a positive definite matrix."""
    size = len(matrix)
    rows = [
        [*row, *(float(at == column) for column in range(size))] for at, row in enumerate(matrix)
    ]
    for at in range(size):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[size:] for row in rows]
