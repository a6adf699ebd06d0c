"""Made-up matches whose truth is known, for the arena's statistics."""

import math
from itertools import count
from statistics import NormalDist

from goldmines._arena.pairs import pairs_of
from goldmines._arena.result import Result
from goldmines._arena.sequential import SequentialTest

SPREAD = 25  # Of a game's margin, in points, about as between real bots.


def true_margin(elo):
    return SPREAD * NormalDist().inv_cdf(1 / (1 + 10 ** (-elo / 400)))


def games(chance, elo, luck):
    """`luck` is the share of the margin's variance that comes with the deck and the seat."""
    margin = true_margin(elo)
    for deck in count():
        starters_luck = chance.gauss(0, SPREAD * math.sqrt(luck))
        for seat, sign in enumerate((1, -1)):
            play = chance.gauss(0, SPREAD * math.sqrt(1 - luck))
            lead = round(starters_luck + sign * margin + play)
            yield Result(2 * deck + seat + 1, [seat, 1 - seat], [500 + lead, 500])


def verdict_and_games(chance, elo, luck, bounds):
    test = SequentialTest(*bounds)
    played = sum(1 for _ in test.until_decided(games(chance, elo, luck)))
    return test.verdict, played


def covered(chance, elo, luck, decks):
    """Whether the interval of the score holds the truth, and whether that of the margin does."""
    played = games(chance, elo, luck)
    [pair] = pairs_of(["a", "b"], [next(played) for _ in range(2 * decks)])
    return (
        pair.score_low <= 1 / (1 + 10 ** (-elo / 400)) <= pair.score_high,
        pair.margin_low <= true_margin(elo) <= pair.margin_high,
    )
