"""Fits the evaluation's weights to self-play, and writes them into the package.

    uv run --with numpy benchmarks/tune.py ROUNDS GAMES_A_ROUND [--afresh]

Each round plays games in which both sides take the turn that looks best, and sometimes another.
Least squares then fits each position's lead to where the game went from it: TD(λ). Earlier rounds
count for less and less. The weights are saved after each round, so Ctrl-C loses one at most.
"""

import json
import random
import sys
import time

import numpy as np

from goldmines import EXPANSIONS, Game
from goldmines._library.move import move_of
from goldmines._library.whole_file import write_whole
from goldmines.bots import _weights, create
from goldmines.bots._search import codes as t
from goldmines.bots._search.evaluator import Evaluator, stage_of
from goldmines.bots._search.lookahead import Lookahead

LAMBDA = 0.7
EXPLORING = 0.12
MEMORY = 0.93  # What a round counts for beside the next.
RIDGE = 30.0
SMOOTHING = 400.0  # Pulls a term's weights at neighbouring knots together.
FIRST_SEED = 2**40  # Far from the seeds of the benchmarks.
REPORTER = create("random", seed=FIRST_SEED)  # Of rolls, which it picks by the odds.
KNOTS = len(_weights.KNOTS)


def set_up(chance: random.Random) -> Game:
    if chance.random() < 0.75:
        return Game(expansions=["gold"] * (chance.random() < 0.8), manual_draw=True)
    expansions = [name for name in EXPANSIONS if chance.random() < 0.75]
    return Game(chance.choice([2, 2, 3, 4]), expansions=expansions, manual_draw=True)


def lead(by_player: np.ndarray) -> np.ndarray:
    return by_player[0] - by_player[1:].mean(axis=0)


def play(evaluator: Evaluator, chance: random.Random) -> list[tuple[int, np.ndarray, float]]:
    """For each position between turns: its stage, its amounts, and the error of its estimate."""
    game, lookahead = set_up(chance), Lookahead(evaluator, 1.0)
    bag = [tile for tile, count in game.remaining.items() for _ in range(count)]
    steps = []
    while not game.is_over:
        drawable = {move.tile for move in game.legal_moves()}
        tile = chance.choice([tile for tile in bag if tile in drawable])
        bag.remove(tile)
        game.play(f"draw {tile}")
        best_lead = None
        while not game._is_between_turns:
            explores = game.phase == "tile" and chance.random() < EXPLORING
            keep = t.MAX_CANDIDATES if explores else 1
            turns = lookahead.candidates(game._state, keep, chance.getrandbits(64))
            if explores:
                best_lead = lead(
                    np.array(evaluator.explain(played(game.copy(), turns[0])._state)[0])
                )
            played(game, turns[int(len(turns) * chance.random() ** 2)])
        worth, amounts = evaluator.explain(game._state)
        stage = stage_of(len(bag), game.players)
        by_player = np.array(amounts, np.float32).reshape(game.players, -1)
        steps.append((stage, lead(by_player), lead(np.array(worth)), best_lead))

    positions = []
    target = steps[-1][2]
    for (stage, amounts, estimate, _), (*_, following, best) in zip(
        steps[-2::-1], steps[:0:-1], strict=True
    ):
        # What followed a turn that was not the best says nothing of the position before it.
        target = (1 - LAMBDA) * following + LAMBDA * target if best is None else best
        positions.append((stage, amounts, target - estimate))
    return positions


def played(game: Game, turn: tuple[float, list[int]]) -> Game:
    for move in turn[1]:
        game.play(move_of(move))
    while not game._is_between_turns:
        game.play(REPORTER.choose(game) if game.is_chance else game._quick_choice())
    return game


def normal_equations(positions: list, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    gram, moment = np.zeros((weights.size, weights.size)), np.zeros(weights.size)
    stages, amounts, errors = map(np.array, zip(*positions, strict=True))
    knots, shares = np.array([_weights.blend_at(stage) for stage in stages], np.float32).T
    for knot in range(KNOTS - 1):
        rows, pair = knots == knot, slice(knot * t.TERMS, (knot + 2) * t.TERMS)
        share = shares[rows, None]
        inputs = np.hstack([amounts[rows] * (1 - share), amounts[rows] * share]).astype(float)
        gram[pair, pair] += inputs.T @ inputs
        moment[pair] += inputs.T @ (errors[rows] + inputs @ weights[pair])
    return gram, moment


def main(rounds: int, games: int, afresh: bool) -> None:
    by_term = [[0.0] * KNOTS] * t.TERMS if afresh else json.loads(_weights.FILE.read_text())
    steps = np.diff(np.eye(KNOTS), axis=0)
    penalty = np.kron(RIDGE * np.eye(KNOTS) + SMOOTHING * steps.T @ steps, np.eye(t.TERMS))
    gram, moment = 0.0, 0.0
    chance = random.Random(FIRST_SEED + int(time.time()))
    for number in range(1, rounds + 1):
        evaluator = Evaluator(_weights.by_stage(by_term), True, True)
        positions = [position for _ in range(games) for position in play(evaluator, chance)]
        new_gram, new_moment = normal_equations(positions, np.array(by_term).T.ravel())
        gram, moment = MEMORY * gram + new_gram, MEMORY * moment + new_moment
        by_term = np.linalg.solve(gram + penalty, moment).reshape(KNOTS, -1).T.round(3).tolist()
        write_whole(_weights.FILE, "[\n" + ",\n".join(map(json.dumps, by_term)) + "\n]\n")
        error = np.std([position[2] for position in positions])
        print(f"Round {number} of {rounds}: the estimates were off by {error:.2f}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(int(sys.argv[1]), int(sys.argv[2]), "--afresh" in sys.argv)
