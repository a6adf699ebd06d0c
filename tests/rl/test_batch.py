import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from numpy.testing import assert_equal

from goldmines import EXPANSIONS, Game, IllegalMove, rl
from tests.rl.lockstep import step_alike
from tests.rl.positions import NO_ACTIONS, SETUPS


@pytest.mark.parametrize(
    "settings",
    [
        *({"players": players, "expansions": expansions} for players, expansions in SETUPS),
        {"players": 4, "reward": "score", "farmers": False, "tiny_city": 2},
        {"deck": ["GM1", "E", "N", "GM2", "L", "W"] * 20, "reward": "score"},
    ],
    ids=str,
)
def test_it_agrees_step_for_step_with_single_environments_over_several_games(settings):
    size, seed = 3, 2**64 - 2
    batch, singles = rl.Batch(size, **settings), [rl.env(**settings) for _ in range(size)]
    step, ended = batch.reset(seed), 0
    for number, env in enumerate(singles):
        env.reset((seed + number) % 2**64)
    while ended < 2 * size:
        for number, env in enumerate(singles):
            seen = env.last()[0]
            assert env.agent_selection == f"player_{step.to_move[number]}"
            assert np.array_equal(seen["observation"], step.observation[number])
            assert np.array_equal(seen["action_mask"], step.action_mask[number])
        step = step_alike(batch, singles)
        ended += step.done.sum()
    assert [batch.game(number) for number in range(size)] == [env.game for env in singles]


@pytest.mark.parametrize("expansions", [["gold"], EXPANSIONS[:5], *zip(EXPANSIONS[5:])], ids=str)
def test_what_it_keeps_of_earlier_turns_never_shows(expansions):
    batch = rl.Batch(5, 3, expansions)
    step = batch.reset(1)
    games = list(map(batch.game, range(5)))
    while not step.done.any():
        for game, observation in zip(games, step.observation, strict=True):
            assert np.array_equal(batch.layout.observe(game)["observation"], observation)
        actions = batch.sample()
        step = batch.step(actions)
        for game, action in zip(games, actions, strict=True):
            game.play(batch.layout.move_of(game, action))


def test_every_step_fills_the_same_arrays_and_what_users_write_there_is_harmless():
    batch, twin = rl.Batch(4), rl.Batch(4)
    first = batch.reset(1)
    twin.reset(1)
    for _ in range(20):
        for array in first:
            array.fill(1)
        with pytest.raises(IllegalMove):
            batch.step([896] * 4)
        step = batch.step(batch.sample())
        assert_equal(step, twin.step(twin.sample()))
        assert all(now is before for now, before in zip(step, first, strict=True))


def test_one_bad_action_is_named_and_no_game_moves():
    batch = rl.Batch(3)
    step = batch.reset(1)
    before = [[array.copy() for array in step], [batch.game(number) for number in range(3)]]
    good = batch.sample()

    def refusal(actions):
        with pytest.raises(IllegalMove) as refused:
            batch.step(actions)
        assert_equal([list(step), [batch.game(number) for number in range(3)]], before)
        return str(refused.value)

    assert "game 2: action 0 is masked" in refusal([*good[:2], 0])
    for bad in NO_ACTIONS:
        assert "game 2: an action is an integer from 0 to 896" in refusal([*good[:2], bad])
    for bad in (-1, 897, good[2] + 2**32):
        assert f"896, not {bad}" in refusal(np.array([*good[:2], bad]))
    assert f"not {2**64 - 1}" in refusal(np.full(3, 2**64 - 1, np.uint64))
    for shapeless in (None, 5, good[:2], [*good, 0], good[:, None], good * 1.0, good > 0, "abc"):
        assert "actions must be 3 integers" in refusal(shapeless)


@pytest.mark.parametrize("dtype", [np.int16, np.uint64, ">i4"])
def test_actions_may_be_integers_of_any_width_and_stride(dtype):
    batch, twin = rl.Batch(3), rl.Batch(3)
    batch.reset(1), twin.reset(1)
    actions = twin.sample()
    assert_equal(batch.step(actions.astype(dtype).repeat(2)[::2]), twin.step(actions))


def test_sampling_reaches_every_legal_action_about_equally():
    batch = rl.Batch(500, deck=["V", "V"])
    mask = batch.reset(1).action_mask[0]
    actions, counts = np.unique([batch.sample() for _ in range(10)], return_counts=True)
    assert actions.tolist() == mask.nonzero()[0].tolist()
    assert counts.max() < 1.25 * counts.min()


def test_a_game_that_is_given_no_deck_gets_that_of_its_own_seed():
    batch = rl.Batch(3)
    batch.reset(5, decks=[None, ["U"], None])
    assert list(map(batch.game, range(3))) == [Game(seed=5), Game(deck=["U"]), Game(seed=7)]


def test_wrong_use_is_refused_and_loses_no_game():
    with pytest.raises(ValueError, match="size must be from 1 to 65536"):
        rl.Batch(10**9)
    with pytest.raises(ValueError, match="threads must be from 1 to"):
        rl.Batch(2, threads=0)
    with pytest.raises(ValueError, match="no tile can be placed"):
        rl.Batch(2, deck=[])
    batch = rl.Batch(2)
    for early in (lambda: batch.step([0, 0]), batch.sample, lambda: batch.game(0)):
        with pytest.raises(ResetNeeded):
            early()
    batch.reset(5)
    for decks in ([["U"]], [["U"], []], [["U"], ["U"] * 80], [["U"], ["RI3"]]):
        with pytest.raises(ValueError, match="deck"):
            batch.reset(decks=decks)
    assert batch.game(0) == Game(seed=5)
