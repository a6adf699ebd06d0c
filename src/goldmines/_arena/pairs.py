"""Two bots against each other, deck by deck. A deck's luck falls to each in turn, and cancels."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

from .estimates import score_interval, students_margin
from .ratings import ELO
from .result import Result

Deal = list[Result]
"""The games in which one group plays one deck, once from every seat."""


@dataclass(frozen=True)
class Pair:
    """Every figure is the first bot's. One that is not finite, or not known, is None."""

    bots: tuple[str, str]
    decks: int
    score: float
    """The share of their games in which it came out ahead, with a tie as half."""
    score_low: float
    score_high: float
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    margin: float | None
    """Its mean lead in points, over the decks with no forfeit."""
    margin_low: float | None
    margin_high: float | None


def deal_number(result: Result) -> int:
    return (result.number - 1) // len(result.seats)


def score_in(deal: Deal, one: int, other: int) -> float:
    leads = (_lead(result, result.standings(), one, other) for result in deal)
    return fmean((lead > 0) + (lead == 0) / 2 for lead in leads)


def pairs_of(labels: Sequence[str], results: Iterable[Result]) -> list[Pair]:
    deals_of_two = defaultdict(list)
    for deal in _whole_deals(results):
        for two in combinations(sorted(deal[0].seats), 2):
            deals_of_two[two].append(deal)
    return [_pair(labels, deals, *two) for two, deals in sorted(deals_of_two.items())]


def _whole_deals(results: Iterable[Result]) -> Iterator[Deal]:
    deals = defaultdict(list)
    for result in results:
        deals[deal_number(result), frozenset(result.seats)].append(result)
    return (deal for deal in deals.values() if len(deal) == len(deal[0].seats))


def _pair(labels: Sequence[str], deals: list[Deal], one: int, other: int) -> Pair:
    scores = score_interval(Counter(score_in(deal, one, other) for deal in deals))
    score, low, high = (round(each, 4) for each in scores)
    elo, elo_low, elo_high = map(_elo, scores)
    leads = [
        fmean(_lead(result, result.scores, one, other) for result in deal)
        for deal in deals
        if all(result.forfeit is None for result in deal)
    ]
    bots = labels[one], labels[other]
    return Pair(bots, len(deals), score, low, high, elo, elo_low, elo_high, *_margins(leads))


def _lead(result: Result, by_seat: list[int], one: int, other: int) -> int:
    return by_seat[result.seats.index(one)] - by_seat[result.seats.index(other)]


def _elo(score: float) -> float | None:
    return round(ELO * math.log(score / (1 - score)), 1) if 0 < score < 1 else None


def _margins(leads: list[float]) -> tuple[float | None, float | None, float | None]:
    if len(leads) < 2:
        return leads[0] if leads else None, None, None
    mean, doubt = fmean(leads), students_margin(leads)
    return round(mean, 2), round(mean - doubt, 2), round(mean + doubt, 2)
