import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from numpy.testing import assert_equal

from goldmines import IllegalMove, rl
from goldmines.bots import create
from tests.rl.positions import NO_ACTIONS, SETUPS, deck_of, first_legal, first_masked


class Watching:
    def __init__(self):
        self.games = []

    def choose(self, game):
        self.games.append(game)
        return game.legal_moves()[0]


def total_reward(env, seed):
    seen, _ = env.reset(seed=seed)
    total, terminated = 0, False
    while not terminated:
        seen, reward, terminated, truncated, info = env.step(first_legal(seen))
        assert "error" not in info and not truncated and seen in env.observation_space
        total += reward
    return total, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("players", "expansions"), SETUPS)
def test_gymnasiums_own_check_passes(players, expansions):
    check_env(gymnasium.make("Goldmines-v1", players=players, expansions=expansions).unwrapped)


@pytest.mark.parametrize(
    "opponent", ["random", "hard", create("expert", simulations=20), Watching()]
)
def test_any_bot_can_be_the_opponent_and_the_rewards_add_up_to_the_lead(opponent):
    total, info = total_reward(rl.SingleSeat(opponent=opponent, seat=1, reward="score"), seed=1)
    assert total == info["scores"][1] - info["scores"][0]


def test_each_opponent_has_its_seat_and_never_sees_the_order_of_the_deck():
    after_me, before_me = Watching(), Watching()
    env = rl.SingleSeat(3, opponent=[after_me, before_me], seat=1)
    total_reward(env, seed=1)
    assert [{game.to_move for game in bot.games} for bot in (after_me, before_me)] == [{2}, {0}]
    assert deck_of(env.game) not in [deck_of(game) for game in before_me.games[:20]]


def test_a_seed_fixes_the_seat_the_deck_and_the_bots():
    env = rl.SingleSeat(4)
    assert total_reward(env, 3) == total_reward(env, 3) == total_reward(rl.SingleSeat(4), 3)
    assert {env.reset()[1]["seat"] for _ in range(40)} == {0, 1, 2, 3}


def test_with_a_short_deck_the_seat_is_one_that_gets_a_move():
    env = rl.SingleSeat(5, deck=["U", "U"])
    assert {total_reward(env, seed)[1]["seat"] for seed in range(20)} == {0, 1}


def test_a_masked_or_out_of_range_action_is_answered_in_info_and_changes_nothing():
    env = rl.SingleSeat(seat=1, reward="score")
    seen, info = env.reset(seed=1)
    game, chance = env.game, env.np_random.bit_generator.state
    assert_equal(env.action_masks(), seen["action_mask"] == 1)
    for action in [first_masked(seen), *NO_ACTIONS]:
        *answer, told = env.step(action)
        assert "action" in told.pop("error")
        assert_equal([*answer, told], [seen, 0, False, False, info])
        assert (env.game, env.np_random.bit_generator.state) == (game, chance)


def test_an_opponent_that_cheats_is_named_and_its_seat_is_not_handed_over():
    cheat = Watching()
    cheat.choose = lambda game: "tile 50,50 0"
    env = rl.SingleSeat(opponent=cheat, seat=1)
    with pytest.raises(IllegalMove, match="the opponent in seat 0 played an illegal move"):
        env.reset()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(env.layout.legal_actions(env.game)[0])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"opponent": "genius"}, "unknown bot"),
        ({"opponent": Watching}, "a bot or a bot's name"),
        ({"opponent": ["easy", "easy"]}, "a list of 1"),
        ({"seat": 2}, "seat must be from 0 to 1"),
        ({"seat": 1, "deck": ["U"]}, "the deck ran out before seat 1"),
        ({"deck": []}, "the deck ran out before seat 0"),
    ],
)
def test_a_wrong_setting_is_named(settings, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        rl.SingleSeat(**settings).reset()
