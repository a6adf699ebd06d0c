"""Measures this checkout beside a release, and beside other engines, in alternating rounds.

    python benchmarks/release.py RELEASE [--peer 'COMMAND ARGUMENT']... [--only WORD]

RELEASE is a checkout whose engine is compiled, as this one's must be. Each is measured in a process
of its own, by CPU time unless a title says otherwise. Batches need the extra `rl`.

A peer's command must play complete random two-player games on one core, and print as its last word
how many it played a CPU second. It runs once in each round of playouts.
"""

import argparse
import os
import random
import shlex
import subprocess
import sys
import tempfile
import time
from functools import cache, partial
from pathlib import Path
from statistics import median, quantiles

import goldmines
from goldmines import Game

ROUNDS = 21
ROUND_SECONDS = 0.1
NODES = 8_000
IMPORT = "from time import process_time as now; t = now(); import goldmines; print(now() - t)"
BATCH_MEMORY = """
import resource, sys
from goldmines import rl

def peak():
    unit = 1 if sys.platform == "darwin" else 1024
    return unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

before, batch = peak(), rl.Batch(int(sys.argv[1]))
batch.reset(0)
while not batch.step(batch.sample()).done.any():
    pass
print(peak() - before)
"""


def rate(action):
    """Calls a CPU second. The action is handed 0, 1, 2 and so on, to use as a seed."""
    calls, started = 0, time.process_time()
    while (spent := time.process_time() - started) < ROUND_SECONDS:
        batch = calls // 8 + 1
        for seed in range(calls, calls + batch):
            action(seed)
        calls += batch
    return calls / spent


def playouts(expansions):
    # With a manual draw the first tile is still in the bag, so a playout is a whole game.
    return rate(Game(expansions=expansions, manual_draw=True).playout)


def play_randomly(seed):
    game = Game(seed=seed)
    while not game.is_over:
        game.play(random.choice(game.legal_moves()))


def python_games():
    random.seed(0)
    return rate(play_randomly)


def imports():
    return 1 / float(subprocess.check_output([sys.executable, "-c", IMPORT]))


@cache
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


def nodes(tree_size):
    """Copies with a move played, and the key where there is one. A full tree drops them all."""
    work = [positions()[node * len(positions()) // NODES] for node in range(NODES)]
    has_key, tree = hasattr(Game, "key"), []
    started = time.process_time()
    for game, move in work:
        child = game.copy()
        child.play(move)
        if has_key:
            child.key  # noqa: B018
        tree.append(child)
        if len(tree) == tree_size:
            tree.clear()
    return NODES / (time.process_time() - started)


@cache
def games_in_a_gib(size):
    """Of a new process, whose games are played to their end."""
    used = int(subprocess.check_output([sys.executable, "-c", BATCH_MEMORY, str(size)]))
    return size * 2**30 / used


@cache
def started_batch(size):
    from goldmines import rl

    batch = rl.Batch(size)
    batch.reset(0)
    return batch


def batch_steps(size, steps, clock=time.process_time):
    """Each round goes on where the last one stopped, so all the rounds cover whole games."""
    batch, started = started_batch(size), clock()
    for _ in range(steps):
        batch.step(batch.sample())
    return size * steps / (clock() - started)


# Each runs in both checkouts, so it may use only what the release has. More is better.
PLAYOUTS = {
    "Playouts a second, base game": partial(playouts, []),
    "Playouts a second, with gold": partial(playouts, ["gold"]),
}
MEASURES = {
    # These come first, since a child's peak of memory starts at its parent's.
    "Games in a GiB, in a batch of 1,024": partial(games_in_a_gib, 1024),
    "Games in a GiB, in a batch of 16,384": partial(games_in_a_gib, 16384),
    **PLAYOUTS,
    "Games a second by legal_moves and play": python_games,
    "Imports a second": imports,
    **{f"Nodes a second, in trees of {size:,}": partial(nodes, size) for size in (1, 800, NODES)},
    "Steps a second, in a batch of 1,024": partial(batch_steps, 1024, 40),
    "Steps a second on the clock, in a batch of 1,024": partial(
        batch_steps, 1024, 40, time.perf_counter
    ),
    "Steps a second, in a batch of 16,384": partial(batch_steps, 16384, 8),
}


def serve(checkout):
    if not (goldmines.COMPILED and Path(goldmines.__file__).is_relative_to(checkout)):
        sys.exit(f"There is no compiled engine in {checkout}.")
    for title in sys.stdin:
        print(MEASURES[title.strip()](), flush=True)


def measurer(checkout, bytecode_folder):
    """Both checkouts get fresh bytecode, or one's import might pay for compiling its source."""
    settings = {
        "PYTHONPATH": str(checkout / "src"),
        "PYTHONPYCACHEPREFIX": bytecode_folder,
        "PYTHONDONTWRITEBYTECODE": "",
    }
    process = subprocess.Popen(
        [sys.executable, __file__, "--serve", checkout],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | settings,
    )

    def measure(title):
        print(title, file=process.stdin, flush=True)
        return float(process.stdout.readline() or sys.exit(1))

    return measure


def peer_rate(command, _title):
    try:
        done = subprocess.run(shlex.split(command), capture_output=True, check=True)
        return float(done.stdout.split()[-1])
    except (OSError, subprocess.CalledProcessError, ValueError, IndexError) as error:
        sys.exit(f"{command} gave no rate: {error}")


def compare(title, ours, others):
    """A ratio is the median of the rounds' ratios, since the machine's speed drifts."""
    sides = [ours, *others.values()]
    _warming_up, *rounds = ([side(title) for side in sides] for _ in range(1 + ROUNDS))
    own, *theirs = zip(*rounds, strict=True)
    print(f"{title}: {median(own):,.1f}")
    for name, figures in zip(others, theirs, strict=True):
        low, ratio, high = quantiles(a / b for a, b in zip(own, figures, strict=True))
        spread = f"half the rounds from {low:.2f} to {high:.2f}"
        print(f"{ratio:8.2f} times the {median(figures):,.1f} of {name} ({spread})", flush=True)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("release", type=lambda text: Path(text).resolve())
    parser.add_argument("--peer", action="append", default=[], metavar="COMMAND")
    parser.add_argument("--only", default="", metavar="WORD", help="the titles with this word")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        serve(options.release)
        return
    peers = {command: partial(peer_rate, command) for command in options.peer}
    with tempfile.TemporaryDirectory() as folder:
        ours = measurer(Path(__file__).resolve().parents[1], folder)
        release = {"the release": measurer(options.release, folder)}
        for title in MEASURES:
            if options.only.lower() in title.lower():
                compare(title, ours, release | (peers if title in PLAYOUTS else {}))


if __name__ == "__main__":
    main()
