"""Games checked against an independent engine give their recorded scores through each interface."""

import runpy

import numpy as np
import pytest

from goldmines import Game, rl
from tests.rl.positions import rewound
from tests.support.games import reference_games

FILES = ("base", "gold", "river", "abbot", "inns", "traders", "all")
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
