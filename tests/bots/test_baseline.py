import pickle
from itertools import accumulate, islice

import pytest

from goldmines import EXPANSIONS, Game
from goldmines.bots import Baseline
from goldmines.bots._feature_names import BY_FIRST_TERM
from goldmines.bots._search import codes
from tests.support.games import after, played_at_random, random_positions

BASELINE = Baseline()


def test_each_term_has_a_name_of_its_own_in_its_place():
    firsts = accumulate(map(len, BY_FIRST_TERM.values()), initial=0)
    assert list(firsts) == [getattr(codes, first) for first in (*BY_FIRST_TERM, "TERMS")]
    assert len(set(Baseline.names)) == codes.TERMS + 1


@pytest.mark.parametrize(("players", "expansions"), [(2, ["gold"]), (3, EXPANSIONS)])
def test_at_any_decision_the_estimate_is_the_weighted_features_and_ignores_the_deal(
    players, expansions
):
    start = Game(players, expansions=expansions, seed=2)
    for game in islice(random_positions(start, 2), 0, None, 3):
        key, estimates, weights = game.key, BASELINE.evaluate(game), BASELINE.weights(game)
        sums = [sum(map(float.__mul__, amounts, weights)) for amounts in BASELINE.features(game)]
        assert sums == pytest.approx(estimates, abs=1e-4)
        assert BASELINE.evaluate(game.reshuffled(5)) == estimates
        assert game.key == key
    assert BASELINE.evaluate(start) == start.scores


def test_the_features_are_named_for_what_they_count():
    game = after("N 0,-1 180; follower city E", then=("E", "E", "U", "B"), expansions=[])
    holder, other = (
        {name: amount for name, amount in zip(Baseline.names, amounts, strict=True) if amount}
        for amounts in BASELINE.features(game)
    )
    assert other == {"supply 7": 1, "to_move": 1}
    assert (holder["points"], holder["followers_on city"], holder["supply 6"]) == (2, 1, 1)
    assert holder["prospects city near fitting points"] == 2 * 0.75  # One of two Es, at even odds.


def test_it_foretells_the_winner_of_random_games():
    right = 0
    for seed in range(200):
        game = played_at_random(Game(seed=seed), seed, moves=140)
        first, second = BASELINE.evaluate(game)
        scores = game.playout(seed)
        right += (first > second) == (scores[0] > scores[1])
    assert right >= 140


def test_it_pickles_and_refuses_what_is_no_game():
    game = Game(seed=1)
    assert pickle.loads(pickle.dumps(BASELINE)).evaluate(game) == BASELINE.evaluate(game)
    with pytest.raises(TypeError, match="evaluates a Game"):
        BASELINE.evaluate(game.position())
