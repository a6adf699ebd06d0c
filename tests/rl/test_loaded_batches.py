import pickle

import numpy as np
import pytest
from numpy.testing import assert_equal

from goldmines import EXPANSIONS, Game, rl
from tests.rl.lockstep import step_alike
from tests.rl.samples import groups
from tests.support.games import played_at_random


def row_of(step, number):
    return {"observation": step.observation[number], "action_mask": step.action_mask[number]}


def assert_same(one, other):
    assert all(np.array_equal(one[name], other[name]) for name in ("observation", "action_mask"))


@pytest.mark.parametrize("settings", [{}, {"players": 3, "expansions": EXPANSIONS}], ids=str)
def test_it_equals_single_environments_from_where_they_were_into_the_next_games(settings):
    singles = [rl.env(**settings, reward="score") for _ in range(2)]
    for number, env in enumerate(singles):
        env.reset(7 + number)
        while sum(env.game.remaining.values()) > 4 + 3 * number:
            env.step(env.last()[0]["action_mask"].nonzero()[0][-1])
    batch = rl.Batch(2, **settings, reward="score")
    step, ended = batch.load([env.game for env in singles], seed=7), 0
    while ended < 2:
        for number, env in enumerate(singles):
            assert_same(row_of(step, number), env.last()[0])
            assert batch.game(number) == env.game
        step = step_alike(batch, singles)
        ended += step.done.sum()


def test_any_position_is_shown_as_it_is_and_can_be_stepped():
    for games in groups():
        games = [*games, *(Game.from_position(game.position(), 1) for game in games[::4])]
        keys, batch = (
            [game.key for game in games],
            rl.Batch(len(games), games[0].players, games[0].expansions),
        )
        step = batch.load(games, seed=1)
        for number, game in enumerate(games):
            assert_same(row_of(step, number), batch.layout.observe(game))
            assert (step.done[number], *step.scores[number]) == (game.is_over, *game.scores)
            assert (step.to_move[number], batch.game(number)) == (game.to_move, game)
        actions = batch.sample()
        step = batch.step(actions)
        assert step.action_mask.any(1).all()
        for number, game in enumerate(games):
            now = batch.game(number)
            assert_same(row_of(step, number), batch.layout.observe(now))
            if not (step.done[number] or game.is_chance):
                assert now.moves[len(game.moves)] == batch.layout.move_of(game, actions[number])
        assert [game.key for game in games] == keys


def test_chance_is_drawn_by_its_odds():
    batch = rl.Batch(400)
    batch.load([Game(deck=["U", "U", "U", "B"], manual_draw=True)] * 400, seed=0)
    batch.step(batch.sample())
    assert 270 < sum(batch.game(number).tile == "U" for number in range(400)) < 330


def test_a_loaded_batch_pickles_and_goes_on_alike():
    text = played_at_random(Game(seed=1), 1, moves=150).position()
    batch = rl.Batch(3)
    batch.load([Game(manual_draw=True), Game.from_position(text, 2)], seed=3)
    for _ in range(3):
        twin = pickle.loads(pickle.dumps(batch))
        for _ in range(10):
            assert_equal(twin.step(twin.sample()), batch.step(batch.sample()))


def test_fewer_games_leave_the_other_rows_and_a_wrong_list_leaves_all():
    batch, game = rl.Batch(3), Game(seed=9)
    batch.reset(1)
    batch.load([game])
    game.play(game.legal_moves()[0])
    wrong = {"at most 3 games": [game] * 4, "this game needs": [game, Game(3)]}
    wrong |= {"too long": [game, Game(deck=["U"] * 99)], "reads a Game": [game, None]}
    for cause, games in (wrong | {"a list of games": game}).items():
        with pytest.raises((TypeError, ValueError), match=cause):
            batch.load(games)
    assert list(map(batch.game, range(3))) == [Game(seed=9), Game(seed=2), Game(seed=3)]
