import copy
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts, minimax
from open_spiel.python.observation import make_observation

import goldmines.rl.openspiel  # noqa: F401
from goldmines import Game, IllegalMove, rl
from tests.rl.positions import SETUPS
from tests.support.slow import IS_SLOW_RUN


def load(**parameters):
    return pyspiel.load_game("python_goldmines", parameters)


def after(game, *moves):
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


@pytest.mark.parametrize(("players", "expansions"), SETUPS)
def test_openspiels_own_test_passes_with_serialisation(players, expansions):
    reward = "score" if players == 3 else "win"
    deck = "full"
    if players == 6 and not IS_SLOW_RUN:  # The whole deck takes several times as long.
        deck = "+".join(list(Game(expansions=expansions, manual_draw=True).remaining)[::3])
    game = load(players=players, expansions="+".join(expansions), reward=reward, deck=deck)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_openspiels_own_mcts_bot_plays_a_whole_game():
    game, chance = pyspiel.load_game("python_goldmines"), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 2, mcts.RandomRolloutEvaluator(1, chance), random_state=chance)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(chance.choice(outcomes, p=odds))
        else:
            state.apply_action(bot.step(state))
    assert len(state.game.board) + len(state.game.discarded) == 80
    assert state.returns()[0] == np.sign(state.game.scores[0] - state.game.scores[1])


def test_a_game_of_one_tile_is_solved_exactly():
    state = load(deck="E+E+B", reward="score").new_initial_state()
    assert [(state.action_to_string(a), odds) for a, odds in state.chance_outcomes()] == [
        ("draw B", 1 / 3),
        ("draw E", 2 / 3),
    ]
    last_tile = load(deck="E", reward="score").new_initial_state()
    assert minimax.expectiminimax(last_tile, 9, None, 0)[0] == 4


def test_the_river_is_drawn_first():
    state = pyspiel.load_game(
        "python_goldmines(players=3,expansions=gold+river)"
    ).new_initial_state()
    odds = {state.action_to_string(action): odds for action, odds in state.chance_outcomes()}
    assert odds == {f"draw RI{n}": 0.2 if n in (7, 10) else 0.1 for n in range(3, 11)}


def test_the_observation_is_that_of_the_other_environments():
    game = load()
    state = after(game, "draw GM8", "tile 1,0 0")
    for player in (0, 1):
        expected = rl.Layout().observe(state.game, player)["observation"]
        assert state.observation_tensor(player) == expected.tolist()
    assert list(make_observation(game).dict) == list(rl.Layout.columns)
    assert "nuggets: 1,0 1" in state.observation_string(0)
    assert state._repr_svg_() == state.game.svg()


@pytest.mark.parametrize("moves", [(), ("draw U",)])
def test_an_action_that_is_not_legal_raises_and_changes_nothing(moves):
    state = after(load(deck="U+U"), *moves)
    before = (state.game, state.history())
    for action in (0, -2, 10**6, 2**62):
        with pytest.raises(IllegalMove):
            state.apply_action(action)
        assert (state.game, state.history()) == before


def test_games_and_states_pickle_and_copy():
    game = load(players=3, expansions="river,gold", farmers=False)
    state = after(game, "draw RI7", "tile 1,0 0")
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state), state.clone()):
        assert (twin.game, twin.history()) == (state.game, state.history())
        twin.apply_action(0)
        assert twin.game != state.game
    wanted = Game(3, expansions=["gold", "river"], farmers=False, manual_draw=True)
    for twin in (
        pickle.loads(pickle.dumps(game)),
        copy.deepcopy(game),
        pyspiel.load_game(str(game)),
    ):
        assert twin.new_initial_state().game == wanted


def test_the_promised_parameters_and_members():
    game = load()
    rules = {"players": 2, "expansions": "gold", "farmers": True, "tiny_city": 4}
    assert game.get_parameters() == rules | {"deck": "full", "reward": "win"}
    state = game.new_initial_state()
    for own, base, added in (
        (game, pyspiel.Game, {"layout", "make_py_observer"}),
        (state, pyspiel.State, {"game"}),
    ):
        assert {name for name in set(dir(own)) - set(dir(base)) if name[0] != "_"} == added


def test_a_wrong_parameter_is_named():
    with pytest.raises(ValueError, match="unknown expansion 'tower'"):
        load(expansions="gold+tower")
