"""Statistics on pairs of games, and the sequential test."""

import random
from itertools import islice
from statistics import fmean

import pytest

from goldmines._arena.estimates import students_margin
from goldmines._arena.pairs import pairs_of
from goldmines._arena.result import Result
from goldmines._arena.sequential import SequentialTest
from tests.arena import simulation


def match(*leads):
    """The first bot's lead in each game."""
    return [
        Result(number + 1, [1, 0], [50, 50 + lead])
        if number % 2
        else Result(number + 1, [0, 1], [50 + lead, 50])
        for number, lead in enumerate(leads)
    ]


def test_the_luck_of_a_deck_cancels_and_half_a_pair_is_left_out():
    [pair] = pairs_of(["a", "b"], match(32, -28, -18, 22, 2, 2, 40))
    assert (pair.bots, pair.decks, pair.score) == (("a", "b"), 3, pytest.approx(2 / 3, abs=1e-4))
    assert (pair.margin_low, pair.margin, pair.margin_high) == (2, 2, 2)
    assert pair.elo == pytest.approx(120.4, abs=0.1)


def test_a_few_equal_results_leave_doubt():
    [sweep] = pairs_of(["a", "b"], match(*[5] * 10))
    assert (sweep.score, sweep.score_high, sweep.elo, sweep.elo_high) == (1, 1, None, None)
    assert 0.6 < sweep.score_low < 0.7
    [level] = pairs_of(["a", "b"], match(*[5, -5] * 5))
    assert level.elo_low < -50 < 50 < level.elo_high


def test_a_forfeit_is_a_loss_and_has_no_margin():
    results = [*match(10, 20), Result(3, [0, 1], [90, 0], 0, "hung"), Result(4, [1, 0], [0, 1])]
    [pair] = pairs_of(["a", "b"], results)
    assert (pair.score, pair.margin, pair.margin_low) == (0.75, 15, None)


@pytest.mark.parametrize(("values", "t"), [(2, 12.706), (9, 2.306), (10, 2.262), (121, 1.980)])
def test_the_margins_interval_is_students(values, t):
    sample = [values] + [0] * (values - 1)  # Its mean has a standard error of 1.
    assert students_margin(sample) == pytest.approx(t, rel=0.003)


@pytest.mark.parametrize(("elo", "luck"), [(0, 0.8), (200, 0.2)])
def test_the_intervals_cover_the_truth_95_times_in_100(elo, luck):
    chance = random.Random(1)
    trials = [simulation.covered(chance, elo, luck, decks=30) for _ in range(500)]
    assert list(map(fmean, zip(*trials, strict=True))) == pytest.approx([0.95, 0.95], abs=0.025)


@pytest.mark.parametrize(("elo", "wrong"), [(0, "better"), (120, "not_better")])
def test_the_sequential_test_errs_no_more_than_it_claims(elo, wrong):
    chance = random.Random(1)
    tests = [simulation.verdict_and_games(chance, elo, 0.5, (0, 120)) for _ in range(400)]
    assert 0 < fmean(verdict == wrong for verdict, _ in tests) <= 0.05


def test_the_verdict_does_not_depend_on_which_games_end_first():
    results = list(islice(simulation.games(random.Random(1), 100, 0.5), 400))
    losses_first = sorted(results, key=lambda result: result.seats[result.winners()[0]] == 0)
    tests = SequentialTest(0, 100), SequentialTest(0, 100)
    counted = [
        sorted(result.number for result in test.until_decided(order))
        for test, order in zip(tests, (results, losses_first), strict=True)
    ]
    assert counted[0] == counted[1] == list(range(1, len(counted[0]) + 1))
    assert tests[0].verdict == tests[1].verdict == "better"


def test_the_command_stops_once_it_is_decided(arena):
    report = arena.json("medium", "random", "--sprt", "-10,200")
    assert report["sprt"]["verdict"] == "better"
    assert 2 * sum(report["sprt"]["pentanomial"]) == len(report["games"]) < 30
    assert report["pairs"][0]["margin_low"] > 0
    assert arena.run("random", "medium", "--sprt", "0,200") == 0
    assert "random is not better than medium" in arena.output
    report = arena.json("medium", "random", "--sprt", "0,10", "--games", 2)
    assert report["sprt"]["verdict"] == "undecided"
