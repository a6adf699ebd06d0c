"""Fits the evaluation's weights to self-play, and writes them into the package.

    uv run --with numpy benchmarks/tune.py ROUNDS GAMES_A_ROUND [--afresh] [--later]

Each round plays games in which both sides take the turn that looks best, and sometimes another.
Least squares then fits each position's lead to where the game went from it: TD(λ). Earlier rounds
count for less and less. The weights are saved after each round, so Ctrl-C loses one at most.

With `--later` it fits only the terms of the Flier and the expansions after it, on games that have
them, so that other games are played as before.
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
LATER_SMOOTHING = 1.0  # The same, as a share of a term's data. These are fitted on few games.
FIRST_SEED = 2**40  # Far from the seeds of the benchmarks.
REPORTER = create("random", seed=FIRST_SEED)  # Of rolls, which it picks by the odds.
KNOTS = len(_weights.KNOTS)
LATER = EXPANSIONS[EXPANSIONS.index("flier") :]


def set_up(chance: random.Random) -> Game:
    if chance.random() < 0.75:
        return Game(expansions=["gold"] * (chance.random() < 0.8), manual_draw=True)
    expansions = [name for name in EXPANSIONS if chance.random() < 0.75]
    return Game(chance.choice([2, 2, 3, 4]), expansions=expansions, manual_draw=True)


def later_set_up(chance: random.Random) -> Game:
    if chance.random() < 0.88:
        return Game(expansions=chance.sample(LATER, 3), manual_draw=True)
    expansions = [name for name in EXPANSIONS if chance.random() < 0.5]
    return Game(chance.choice([2, 3, 4]), expansions=expansions, manual_draw=True)


def lead(by_player: np.ndarray) -> np.ndarray:
    return by_player[0] - by_player[1:].mean(axis=0)


def play(
    game: Game, lookahead: Lookahead, evaluator: Evaluator, chance: random.Random, fitted: slice
) -> list[tuple[int, np.ndarray, float]]:
    """For each position between turns: its stage, its amounts, and the error of its estimate."""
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
                best = played(game.copy(), turns[0], lookahead)
                best_lead = lead(np.array(evaluator.explain(best._state)[0]))
            played(game, turns[int(len(turns) * chance.random() ** 2)], lookahead)
        worth, amounts = evaluator.explain(game._state)
        stage = stage_of(len(bag), game.players)
        by_player = np.array(amounts, np.float32).reshape(game.players, -1)[:, fitted]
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


def played(game: Game, turn: tuple[float, list[int]], lookahead: Lookahead) -> Game:
    """A plan, and then the rest of the turn as looks best to whoever decides."""
    for move in turn[1]:
        game.play(move_of(move))
    while game.is_chance and not game._is_between_turns:
        game.play(REPORTER.choose(game))
    if game._is_between_turns:
        return game
    return played(game, lookahead.candidates(game._state, 1, 0)[0], lookahead)


def normal_equations(positions: list, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    gram, moment = np.zeros((weights.size, weights.size)), np.zeros(weights.size)
    stages, amounts, errors = map(np.array, zip(*positions, strict=True))
    knots, shares = np.array([_weights.blend_at(stage) for stage in stages], np.float32).T
    terms = weights.size // KNOTS
    for knot in range(KNOTS - 1):
        rows, pair = knots == knot, slice(knot * terms, (knot + 2) * terms)
        share = shares[rows, None]
        inputs = np.hstack([amounts[rows] * (1 - share), amounts[rows] * share]).astype(float)
        gram[pair, pair] += inputs.T @ inputs
        moment[pair] += inputs.T @ (errors[rows] + inputs @ weights[pair])
    return gram, moment


def main(rounds: int, games: int, afresh: bool, later: bool) -> None:
    new_game, first = (later_set_up, t.LATER_TERMS) if later else (set_up, 0)
    fitted, terms = slice(first, None), t.TERMS - first
    by_term = json.loads(_weights.FILE.read_text())
    if afresh:
        by_term[fitted] = [[0.0] * KNOTS] * terms
    steps = np.diff(np.eye(KNOTS), axis=0)
    penalty = np.kron(RIDGE * np.eye(KNOTS) + SMOOTHING * steps.T @ steps, np.eye(terms))
    gram, moment = 0.0, 0.0
    chance = random.Random(FIRST_SEED + int(time.time()))
    for number in range(1, rounds + 1):
        evaluator = Evaluator(_weights.by_stage(by_term), True, True)
        lookahead, positions = Lookahead(evaluator, 1.0), []
        for _ in range(games):
            positions += play(new_game(chance), lookahead, evaluator, chance, fitted)
        new_gram, new_moment = normal_equations(positions, np.array(by_term[fitted]).T.ravel())
        gram, moment = MEMORY * gram + new_gram, MEMORY * moment + new_moment
        evidence = np.diag(gram).reshape(KNOTS, -1).mean(axis=0) * LATER_SMOOTHING * later
        solved = np.linalg.solve(
            gram + penalty + np.kron(steps.T @ steps, np.diag(evidence)), moment
        )
        by_term[fitted] = solved.reshape(KNOTS, -1).T.round(3).tolist()
        write_whole(_weights.FILE, "[\n" + ",\n".join(map(json.dumps, by_term)) + "\n]\n")
        error = np.std([position[2] for position in positions])
        print(f"Round {number} of {rounds}: the estimates were off by {error:.2f}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(int(sys.argv[1]), int(sys.argv[2]), "--afresh" in sys.argv, "--later" in sys.argv)
