import random
from itertools import combinations

import pytest

from goldmines._arena.ratings import rate, wilson
from goldmines._arena.result import Result


def duels(one, other, won, lost):
    return [Result(0, [one, other], [1, 0])] * won + [Result(0, [one, other], [0, 1])] * lost


def test_three_wins_in_four_are_191_points_with_the_binomial_error():
    best, worst = rate(["a", "b"], duels(0, 1, 3000, 1000))
    assert (best.bot, best.wins, best.games) == ("a", 3000, 4000)
    assert best.rating - worst.rating == pytest.approx(190.8, abs=0.3)
    assert best.high - best.rating == pytest.approx(1.96 * 173.7 / 750**0.5 / 2, abs=0.1)


def test_the_intervals_cover_the_true_ratings_95_times_in_100():
    truth, chance, covered = [150, 0, -150], random.Random(1).random, []
    for _ in range(300):
        results = []
        for one, other in combinations(range(3), 2):
            won = sum(
                chance() < 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400)) for _ in range(50)
            )
            results += duels(one, other, won, 50 - won)
        covered += [r.low <= truth[int(r.bot)] <= r.high for r in rate(["0", "1", "2"], results)]
    assert sum(covered) / len(covered) == pytest.approx(0.95, abs=0.025)


def test_a_clean_sweep_a_bot_without_games_and_no_games_at_all_have_finite_ratings():
    ratings = rate(["a", "b", "c"], duels(0, 1, 500, 0))
    assert [rating.bot for rating in ratings] == ["a", "c", "b"]
    assert ratings[0].high < 3000
    assert [rating.rating for rating in rate(["a", "b"], [])] == [0, 0]


def test_a_tie_is_half_a_win_and_a_forfeit_is_a_loss_whatever_the_score():
    results = [Result(1, [0, 1], [50, 50]), Result(2, [1, 0], [30, 0], forfeit=0, reason="hung")]
    best, worst = rate(["a", "b"], results)
    assert (best.bot, best.wins, worst.wins, worst.forfeits) == ("a", 1.5, 0.5, 1)


def test_the_win_rates_interval_is_wilsons():
    assert wilson(150, 200) == pytest.approx((0.6857, 0.8049), abs=1e-4)
