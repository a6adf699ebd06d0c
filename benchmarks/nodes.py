"""What a node of a tree search costs from Python, against another checkout's copy and play.

python benchmarks/nodes.py [CHECKOUT]

That checkout's engine must be compiled. The two take turns, each in a process of its own.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from goldmines import Game

ROUNDS = 15
NODES = 8_000
TREES = (1, 800, NODES)


def positions():
    """Every tenth decision of ten random games with gold, each with a legal move."""
    found = []
    for seed in range(10):
        game, choose = Game(seed=seed), random.Random(seed).choice
        while not game.is_over:
            move = choose(game.legal_moves())
            if len(game.moves) % 10 == seed:
                found.append((game.copy(), move))
            game.play(move)
    return found


def microseconds(work, keys, size):
    """For each node. A tree keeps so many, and then drops them all."""
    tree = []
    started = time.process_time()
    for game, move in work:
        child = game.copy()
        child.play(move)
        if keys:
            child.key  # noqa: B018
        tree.append(child)
        if len(tree) == size:
            tree.clear()
    return 1e6 * (time.process_time() - started) / len(work)


def serve():
    every = positions()
    work = [every[node * len(every) // NODES] for node in range(NODES)]
    for line in sys.stdin:
        print(microseconds(work, **json.loads(line)), flush=True)


def timer(checkout):
    process = subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(Path(checkout, "src"))},
    )

    def timed(**how):
        print(json.dumps(how), file=process.stdin, flush=True)
        return float(process.stdout.readline())

    return timed


def main(other=None):
    sides = {"Copy, play and key": (timer(Path(__file__).parents[1]), True)}
    if other:
        sides[f"Copy and play in {other}"] = (timer(other), False)
    for size in TREES:
        rounds = [
            [timed(keys=keys, size=size) for timed, keys in sides.values()] for _ in range(ROUNDS)
        ]
        for title, times in zip(sides, zip(*rounds, strict=True), strict=True):
            spread = f"{min(times):.2f} to {max(times):.2f}"
            print(f"{title}, trees of {size}: {median(times):.2f} µs ({spread})")


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main(*sys.argv[1:])
