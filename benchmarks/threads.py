"""Measures how much more two threads get done than one, by the clock.

python benchmarks/threads.py
"""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from goldmines import Game
from goldmines._bench import mid_game
from goldmines.bots import create

ROUNDS = 7
POSITIONS = [mid_game(seed) for seed in range(8)]


def playouts() -> None:
    game = Game()
    for seed in range(40_000):
        game.playout(seed)


def search() -> None:
    for game in POSITIONS:
        create("expert", seed=1, simulations=40_000).choose(game)


def seconds(work, threads: int) -> float:
    started = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        for running in [pool.submit(work) for _ in range(threads)]:
            running.result()
    return time.perf_counter() - started


if __name__ == "__main__":
    for work in (playouts, search):
        work()
        gains = [2 * seconds(work, 1) / seconds(work, 2) for _ in range(ROUNDS)]
        print(f"{work.__name__}: {median(gains):.2f} ({min(gains):.2f} to {max(gains):.2f})")
