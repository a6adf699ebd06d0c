"""Fits the curve from estimated scores to winning chances, and writes it into the package.

    uv run -m benchmarks.winning_curve FOLDER [GAMES] [--later]

It maximises the likelihood of who won, over every turn of games between `expert` bots: half of them
for two players with gold, and the rest, played faster, for two to six with any expansions. They are
kept in FOLDER.

With `--later` it fits only the weight that The Flier and the expansions after it share, on quick
games with many of them. It keeps half of the games back, and checks the curve on those.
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


def quick_record(number: int) -> dict:
    seed = 2 * FIRST_SEED + number
    chance = random.Random(seed)
    expansions = [name for name in EXPANSIONS if chance.random() < 0.5]
    game = Game(chance.choice([2, 2, 2, 3, 4, 5, 6]), expansions=expansions, seed=seed)
    return to_record(played_out(game, seated(["expert"] * game.players, seed, simulations=1)))


def positions(games: list[Game], every: int = 1) -> list[np.ndarray]:
    """For each: the terms of the temperature, each seat's estimate, who sits, and who won."""
    analyst, rows = Analyst(Effort(), 0), []
    for game in games:
        empty = [0] * (SEATS - game.players)
        for position in between_turns(game, every):
            terms = [size for _, size in winning.temperature_terms(position)]
            worths = analyst.worths(position)
            gaps = [worth - max(worths) for worth in worths]
            seats = [1] * game.players
            rows.append(
                (terms, gaps + empty, seats + empty, winning.shares_of_the_win(game) + empty)
            )
    return [np.array(column, float) for column in zip(*rows, strict=True)]


def softmax(scaled: np.ndarray, seats: np.ndarray) -> np.ndarray:
    odds = seats * np.exp(scaled)
    return odds / odds.sum(axis=1, keepdims=True)


def fit(
    terms: np.ndarray, gaps: np.ndarray, seats: np.ndarray, won: np.ndarray, first: float
) -> np.ndarray:
    """By Fisher scoring. The first weight starts at `first`, and the others at 0."""
    weights = np.zeros(terms.shape[1])
    weights[0] = first
    for _ in range(60):
        scaled = gaps / np.exp(terms @ weights)[:, None]
        chances = softmax(scaled, seats)
        centred = scaled - (chances * scaled).sum(axis=1, keepdims=True)
        slope = -terms.T @ (won * centred).sum(axis=1)
        information = (terms.T * (chances * centred**2).sum(axis=1)) @ terms
        weights += 0.5 * np.linalg.solve(information, slope)
    return weights


def fit_all(folder: Path, count: int) -> dict[str, float]:
    games = list(map(from_record, kept(folder / "curve.jsonl", count, new_record)))
    names = [name for name, _ in winning.temperature_terms(games[0])]
    return dict(zip(names, fit(*positions(games), np.log(10)).round(4).tolist(), strict=True))


def fit_later(folder: Path, count: int) -> dict[str, float]:
    games = list(map(from_record, kept(folder / "later.jsonl", count, quick_record)))
    weights = json.loads(winning.FILE.read_text(encoding="utf-8"))
    *names, last = (name for name, _ in winning.temperature_terms(games[0]))
    fixed = [weights.get(name, 0) for name in names]
    terms, gaps, seats, won = positions(games[::2], every=5)
    scaled = gaps / np.exp(terms[:, :-1] @ fixed)[:, None]
    weights[last] = fit(terms[:, -1:], scaled, seats, won, 0).round(4).item()

    terms, gaps, seats, won = positions(games[1::2], every=5)
    for name, weight in (("Without it", 0), ("With it", weights[last])):
        chances = softmax(gaps / np.exp(terms @ [*fixed, weight])[:, None], seats)
        tenths = np.where(seats, np.minimum(10 * chances, 9).astype(int), -1)
        errors = (f"{100 * (won - chances)[tenths == tenth].mean():+.1f}" for tenth in range(10))
        print(f"{name}, outcome less estimate in each tenth:", *errors)
    return weights


def main(folder: str, count: str = "800", *, later: bool) -> None:
    weights = (fit_later if later else fit_all)(Path(folder), int(count))
    write_whole(winning.FILE, json.dumps(weights, indent=1) + "\n")
    print(weights)


if __name__ == "__main__":
    arguments = [argument for argument in sys.argv[1:] if argument != "--later"]
    if len(arguments) not in (1, 2):
        sys.exit(__doc__)
    main(*arguments, later="--later" in sys.argv)
