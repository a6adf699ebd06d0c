"""How often the arena's sequential test errs and its paired intervals miss, in made-up matches.

python -m benchmarks.arena_statistics [RUNS]
"""

import random
import sys
from statistics import fmean

from tests.arena.simulation import covered, verdict_and_games

LUCKS = (0.2, 0.8)


def main(runs: int = 1000) -> None:
    chance = random.Random(0)
    for bounds in ((0, 50), (0, 120), (200, 350)):
        for luck in LUCKS:
            for elo, wrong in zip(bounds, ("better", "not_better"), strict=True):
                tests = [verdict_and_games(chance, elo, luck, bounds) for _ in range(runs)]
                errors = fmean(verdict == wrong for verdict, _ in tests)
                games = fmean(games for _, games in tests)
                print(f"{bounds}, truly {elo}, luck {luck}: {errors:.1%} wrong, {games:.0f} games")
    for decks in (10, 50, 200):
        for luck in LUCKS:
            for elo in (0, 300):
                trials = [covered(chance, elo, luck, decks) for _ in range(runs)]
                score, margin = map(fmean, zip(*trials, strict=True))
                print(f"{decks} decks, {elo} Elo, luck {luck}: {score:.1%} and {margin:.1%} hold")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
