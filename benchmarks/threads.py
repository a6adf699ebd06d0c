"""Measures how much more two threads get done than one, by the clock.

    python benchmarks/threads.py [ROUNDS]

Two processes share no lock, so they show what the machine's two cores can give at best.
"""

import sys
import time
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from statistics import quantiles

from goldmines import Game
from goldmines._bench import mid_game
from goldmines.bots import create
from goldmines.bots._master import Search

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 200  # Short, since a machine's speed drifts.
POSITIONS = [mid_game(seed) for seed in range(4)]


def playouts() -> None:
    game = Game()
    for seed in range(3000):
        game.playout(seed)


def search() -> None:
    for game in POSITIONS:
        create("expert", seed=1, simulations=3000).choose(game)


def evaluations_of_master(threads: int) -> int:
    """In one question that lasts a tenth of a second."""
    master = Search(threads)
    master.lines(POSITIONS[0], 0.1, None, top=8)
    return master.evaluations


def seconds(work, pool: Executor, copies: int) -> float:
    started = time.perf_counter()
    for running in [pool.submit(work) for _ in range(copies)]:
        running.result()
    return time.perf_counter() - started


def report(title: str, ratios: list[float]) -> None:
    low, middle, high = quantiles(ratios)
    print(f"  {title}: {middle:.2f} (half the rounds within {low:.2f} to {high:.2f})", flush=True)


def main() -> None:
    spawning = get_context("spawn")
    with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(2, spawning) as processes:
        for work in (playouts, search):
            print(work.__name__, flush=True)
            seconds(work, processes, 2)  # They take a while to start.
            rounds = [
                (seconds(work, threads, 1), seconds(work, threads, 2), seconds(work, processes, 2))
                for _ in range(ROUNDS)
            ]
            report("two threads, against one", [2 * one / two for one, two, _ in rounds])
            report("two processes, against one", [2 * one / apart for one, _, apart in rounds])
            report("two threads, against two processes", [apart / two for _, two, apart in rounds])
        print("one search of master")
        rounds = [
            (*map(evaluations_of_master, [1, 2]), sum(processes.map(evaluations_of_master, [1, 1])))
            for _ in range(ROUNDS)
        ]
        report("two threads, against one", [two / one for one, two, _ in rounds])
        report("two processes, against one", [apart / one for one, _, apart in rounds])
        report("two threads, against two processes", [two / apart for _, two, apart in rounds])


if __name__ == "__main__":
    main()
