from xml.etree import ElementTree

import pytest
from gymnasium.error import ResetNeeded
from numpy.testing import assert_equal
from pettingzoo.test import api_test, render_test, seed_test

from goldmines import Game, IllegalMove, rl
from tests.rl.positions import NO_ACTIONS, SETUPS, deck_of, first_masked, out_of_turn_take

CITY_FOR_PLAYER_0 = ["tile 0,-1 180", "follower city S"]


def played(moves, **settings):
    env = rl.env(**settings)
    env.reset()
    for move in moves:
        env.step(env.action_of(move))
    return env


@pytest.mark.filterwarnings(
    "error",
    "ignore:Action mask numpy array is all zeros",  # At the end.
    # Older releases warn of any observation that is a dict.
    "ignore:Observation space for each",
    "ignore:Observation is not a NumPy",
)
@pytest.mark.parametrize(("players", "expansions"), SETUPS)
def test_pettingzoos_own_tests_pass(players, expansions):
    reward = "score" if players % 2 == 0 and expansions else "win"
    api_test(rl.env(players=players, expansions=expansions, reward=reward))
    seed_test(lambda: rl.env(players=players, expansions=expansions), num_cycles=30)


def test_a_seed_gives_the_librarys_deck_and_fixes_the_games_that_follow():
    def decks(seed):
        env = rl.env()
        return [env.reset(seed=given) or deck_of(env.game) for given in (seed, None, None)]

    assert decks(7)[0] == deck_of(Game(seed=7))
    assert decks(7) == decks(7)
    assert len({tuple(deck) for deck in decks(7) + decks(8)}) == 6


@pytest.mark.parametrize(
    ("settings", "moves", "rewards"),
    [
        ({}, CITY_FOR_PLAYER_0, [1, -1]),
        ({}, ["tile 0,-1 180", "pass"], [0, 0]),
        ({"players": 3}, CITY_FOR_PLAYER_0, [1, -0.5, -0.5]),
        ({"reward": "score"}, CITY_FOR_PLAYER_0, [4, -4]),
        ({"reward": "score", "players": 3, "tiny_city": 2}, CITY_FOR_PLAYER_0, [2, -1, -1]),
        (
            {"players": 3, "deck": ["E", "E"]},
            ["tile 0,1 180", "follower city S", "tile 1,1 180", "follower city S"],
            [0.25, 0.25, -0.5],
        ),
    ],
)
def test_the_rewards(settings, moves, rewards):
    env = played(moves, **{"deck": ["E"]} | settings)
    received = {}
    for agent in env.agent_iter():
        _, received[agent], terminated, truncated, info = env.last()
        assert (terminated, truncated, info["scores"]) == (True, False, env.game.scores)
        env.step(None)
    assert [received[agent] for agent in env.possible_agents] == rewards


def test_points_are_rewarded_as_they_are_scored_and_a_win_only_at_the_end():
    for reward, first in (("score", 4), ("win", 0)):
        env = played(CITY_FOR_PLAYER_0, deck=["E", "U"], reward=reward)
        assert (env.rewards["player_0"], env.last()[1]) == (first, -first)


def test_a_player_takes_gold_out_of_turn():
    game = out_of_turn_take()
    env = played(game.moves, deck=deck_of(game))
    assert (env.game.turn_player, env.agent_selection) == (0, "player_1")
    env.step(env.action_of("take 0,0"))
    assert env.game.gold == (1, 2)


def test_a_masked_or_out_of_range_action_raises_and_changes_nothing():
    env = played(CITY_FOR_PLAYER_0, deck=["E", "U"], reward="score")
    before = (env.agent_selection, env.last(), dict(env.rewards), env.game)
    for action in [first_masked(env.last()[0]), *NO_ACTIONS]:
        with pytest.raises(IllegalMove, match="action"):
            env.step(action)
        assert_equal((env.agent_selection, env.last(), env.rewards, env.game), before)


def test_there_is_no_step_before_a_game_or_after_it():
    env = rl.env(deck=["E"])
    with pytest.raises(ResetNeeded, match="call reset"):
        env.step(0)
    with pytest.raises(AttributeError, match="call reset"):
        env.last()
    with pytest.raises(IllegalMove, match="the game is over"):
        played(CITY_FOR_PLAYER_0, deck=["E"]).step(0)


def test_an_empty_deck_ends_at_once_and_a_deck_too_long_loses_no_game():
    env = played([], deck=[])
    assert all(env.terminations.values())
    with pytest.raises(ValueError, match="too long"):
        env.reset(options={"deck": ["U"] * 200})
    assert env.game == Game(deck=[])
    assert sum(played([], deck=["U"] * 200).game.remaining.values()) == 199


@pytest.mark.parametrize(
    "settings",
    [{"players": 7}, {"expansions": "gold"}, {"reward": "points"}, {"render_mode": "rgb_array"}],
)
def test_a_wrong_setting_is_named(settings):
    with pytest.raises((TypeError, ValueError), match=next(iter(settings))):
        rl.env(**settings)


def test_it_renders_as_svg_as_text_and_for_jupyter(capsys):
    render_test(rl.env)
    assert "turn 1: player 0 in the tile phase" in capsys.readouterr().out
    env = played(CITY_FOR_PLAYER_0, deck=["E", "U"], render_mode="svg")
    assert env.render() == env.render()._repr_svg_() == env._repr_svg_() == env.game.svg()
    assert ElementTree.fromstring(env.render()).tag.endswith("svg")
    assert "scores: 4 0" in played(CITY_FOR_PLAYER_0, deck=["E"], render_mode="ansi").render()
