"""Fits the curve from estimated scores to winning chances, and writes it into the package.

    uv run -m benchmarks.winning_curve FOLDER [GAMES]

It maximises the likelihood of who won, over every turn of games between `expert` bots: half of them
for two players with gold, and the rest, played faster, for two to six with any expansions. They are
kept in FOLDER.
"""

import json
import random
import sys
from pathlib import Path

import numpy as np

from benchmarks.bot_games import between_turns, kept, played_out, seated
from goldmines import EXPANSIONS, Game
from goldmines._coach.effort import Effort
from goldmines._coach.judging import winning
from goldmines._coach.judging.analyst import Analyst
from goldmines._library.records import from_record, to_record
from goldmines._library.whole_file import write_whole

FIRST_SEED = 2**41  # Far from the seeds of the benchmarks.
SEATS = 6


def varied_game(seed: int) -> Game:
    chance = random.Random(seed)
    expansions = [name for name in EXPANSIONS if chance.random() < 0.4]
    game = Game(chance.randint(2, SEATS), expansions=expansions, seed=seed)
    return played_out(game, seated(["expert"] * game.players, seed, simulations=200))


def new_record(number: int) -> dict:
    seed = FIRST_SEED + number
    if number % 2:
        return to_record(varied_game(seed))
    return to_record(played_out(Game(seed=seed), seated(["expert"] * 2, seed)))


def positions(games: list[Game]) -> list[np.ndarray]:
    """For each: the terms of the temperature, each seat's estimate, who sits, and who won."""
    analyst, rows = Analyst(Effort(), 0), []
    for game in games:
        empty = [0] * (SEATS - game.players)
        for position in between_turns(game):
            terms = [size for _, size in winning.temperature_terms(position)]
            worths = analyst.worths(position)
            gaps = [worth - max(worths) for worth in worths]
            seats = [1] * game.players
            rows.append(
                (terms, gaps + empty, seats + empty, winning.shares_of_the_win(game) + empty)
            )
    return [np.array(column, float) for column in zip(*rows, strict=True)]


def fit(terms: np.ndarray, gaps: np.ndarray, seats: np.ndarray, won: np.ndarray) -> np.ndarray:
    """By Fisher scoring."""
    weights = np.zeros(terms.shape[1])
    weights[0] = np.log(10)
    for _ in range(60):
        scaled = gaps / np.exp(terms @ weights)[:, None]
        odds = seats * np.exp(scaled)
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = scaled - (chances * scaled).sum(axis=1, keepdims=True)
        slope = -terms.T @ (won * centred).sum(axis=1)
        information = (terms.T * (chances * centred**2).sum(axis=1)) @ terms
        weights += 0.5 * np.linalg.solve(information, slope)
    return weights


def main(folder: Path, count: int) -> None:
    games = list(map(from_record, kept(folder / "curve.jsonl", count, new_record)))
    names = [name for name, _ in winning.temperature_terms(games[0])]
    weights = dict(zip(names, fit(*positions(games)).round(4).tolist(), strict=True))
    write_whole(winning.FILE, json.dumps(weights, indent=1) + "\n")
    print(weights)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 800)
