"""Games checked against an independent engine give their recorded scores through each interface."""

import runpy
from itertools import cycle

import numpy as np
import pytest

from goldmines import Game, rl
from tests.rl.positions import rewound
from tests.support.games import reference_games
from tests.support.needs import need_library
from tests.support.slow import IS_SLOW_RUN

FILES = ("base", "gold", "river", "abbot", "inns", "traders", "all")
LATER_FILES = ("flier", "ferries", "mage", "crops", "dragon", "model-robbers", "model-box")
GAMES_FROM_EACH = 6


@pytest.fixture(scope="module")
def sample(reference):
    """Each game with its `take` moves, which the records leave out, and its recorded scores."""
    play_turn = runpy.run_path(str(reference / "check_games.py"))["check_turn"]
    games = []
    for name in FILES:
        for record in reference_games(reference, name)[:GAMES_FROM_EACH]:
            game = Game(record["players"], expansions=record["expansions"], deck=record["deck"])
            for turn in record["turns"]:
                game = play_turn(game, turn)
            games.append((game, record["deck"], tuple(record["final"]["scores"])))
    return games


def leads(scores):
    return pytest.approx(
        [own - (sum(scores) - own) / (len(scores) - 1) for own in scores], abs=1e-3
    )


def test_the_sample_holds_the_rare_moves(sample):
    assert {"take", "recall", "builder", "pig"} <= {m.kind for g, _, _ in sample for m in g.moves}
    assert {"extra_turn", "discard"} <= {event.kind for g, _, _ in sample for event in g.events}


def test_pettingzoo(sample):
    for game, deck, scores in sample:
        env = rl.env(game.players, game.expansions, reward="score")
        env.reset(options={"deck": deck})
        moves, totals = iter(game.moves), dict.fromkeys(env.agents, 0)
        for agent in env.agent_iter():
            _, reward, terminated, _, info = env.last()
            totals[agent] += reward
            env.step(None if terminated else env.action_of(next(moves)))
        assert (info["scores"], list(totals.values())) == (scores, leads(scores))


class Replaying:
    def __init__(self, moves):
        self.moves = moves

    def choose(self, game):
        return self.moves[len(game.moves)]


def test_gymnasium(sample):
    for number, (game, deck, scores) in enumerate(sample):
        seat, script = number % game.players, Replaying(game.moves)
        env = rl.SingleSeat(
            game.players, game.expansions, opponent=script, seat=seat, reward="score"
        )
        env.reset(options={"deck": deck})
        total, terminated = 0, False
        while not terminated:
            _, reward, terminated, _, info = env.step(env.action_of(script.choose(env.game)))
            total += reward
        assert (info["scores"], total) == (scores, pytest.approx(leads(scores).expected[seat]))


def test_a_batch(sample):
    for game, deck, scores in sample:
        batch = rl.Batch(2, game.players, game.expansions, reward="score")
        batch.reset(decks=[deck, deck])
        replay, totals = rewound(game), np.zeros(game.players)
        for move in game.moves:
            step = batch.step([batch.layout.action_of(replay, move)] * 2)
            replay.play(move)
            totals += step.rewards[1]
        assert (step.done.all(), tuple(step.scores[1]), list(totals)) == (
            True,
            scores,
            leads(scores),
        )


def test_openspiel(sample):
    import pyspiel

    import goldmines.rl.openspiel  # noqa: F401

    for game, deck, scores in sample:
        rules = {
            "players": game.players,
            "expansions": "+".join(game.expansions),
            "reward": "score",
        }
        spiel = pyspiel.load_game("python_goldmines", rules)
        state, draws, moves = spiel.new_initial_state(), iter(deck), iter(game.moves)
        while not state.is_terminal():
            if state.is_chance_node():
                action = spiel.layout.tile_ids.index(next(draws))
            else:
                action = spiel.layout.action_of(state.game, next(moves))
            state.apply_action_with_legality_check(action)
        assert (state.game.scores, state.returns()) == (scores, leads(scores))
        assert len(game.moves) <= spiel.max_game_length()


@pytest.fixture(scope="module")
def later(reference):
    """Games with the later expansions, each with what was dealt."""
    check_turn = runpy.run_path(str(reference / "check_more.py"))["check_turn"]
    games = []
    for name in LATER_FILES:
        for record in reference_games(reference, name, "games-more")[: 6 if IS_SLOW_RUN else 1]:
            dealt = {key: record.get(key) for key in ("deck", "dice", "messages")}
            game = Game(record["players"], expansions=record["expansions"], **dealt)
            for turn in record["turns"]:
                game = check_turn(game, turn)
            games.append((game, dealt))
    kinds = {move.kind for game, _ in games for move in game.moves}
    assert {"fly", "ferry", "witch", "robber", "act", "crop", "dragon", "princess"} <= kinds
    return games


def test_later_expansions_in_pettingzoo_where_the_rewards_add_up_to_the_lead(later):
    for game, dealt in later:
        env = rl.env(game.players, game.expansions, reward="score")
        env.reset(options=dealt)
        moves, totals = iter(game.moves), dict.fromkeys(env.agents, 0)
        for agent in env.agent_iter():
            _, reward, terminated, _, info = env.last()
            totals[agent] += reward
            env.step(None if terminated else env.action_of(next(moves)))
        assert (info["scores"], list(totals.values())) == (game.scores, leads(game.scores))


def test_later_expansions_in_gymnasium_where_bots_decide_between_the_seats_moves(later):
    game, dealt = later[-1]
    script = Replaying(game.moves)
    env = rl.SingleSeat(game.players, game.expansions, opponent=script, seat=1, reward="score")
    env.reset(options=dealt)
    total, terminated, out_of_turn = 0, False, set()
    while not terminated:
        if env.game.turn_player != 1:
            out_of_turn.add(env.game.phase)
        _, reward, terminated, _, _ = env.step(env.action_of(script.choose(env.game)))
        total += reward
    assert total == pytest.approx(leads(game.scores).expected[1])
    assert {"dragon", "advance"} <= out_of_turn


def test_later_expansions_in_openspiel_where_each_roll_and_message_is_a_chance_node(later):
    need_library("pyspiel")
    import pyspiel

    import goldmines.rl.openspiel  # noqa: F401

    for game, dealt in later:
        settings = {"players": game.players, "expansions": "+".join(game.expansions)}
        state = pyspiel.load_game("python_goldmines", settings).new_initial_state()
        coming = {"draw": iter(dealt["deck"]), "roll": iter(dealt["dice"] or ())}
        coming["reveal"] = cycle(dealt["messages"] or ())
        moves = iter(game.moves)
        while not state.is_terminal():
            phase = state.game.phase
            assert state.is_chance_node() == (phase in coming)
            if phase == "roll":
                assert [odds for _, odds in state.chance_outcomes()] == [1 / 3] * 3
            if phase in coming:
                state.apply_action(state.string_to_action(f"{phase} {next(coming[phase])}"))
            else:
                state.apply_action(state.get_game().layout.action_of(state.game, next(moves)))
        assert state.game.scores == game.scores


def test_a_batch_rolls_the_dice_that_a_game_with_its_seed_would():
    batch = rl.Batch(1, expansions=["flier"], deck=["FL3", "FL5"] * 10)
    batch.reset(3)
    for _ in range(30):
        batch.step(batch.sample())
    game = Game(expansions=["flier"], deck=["FL3", "FL5"] * 10, seed=3)
    for move in batch.game(0).moves:
        game.play(move)
    assert game == batch.game(0)
    assert len(set(game.rolls)) > 1
