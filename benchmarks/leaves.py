"""What each way to show a search's leaves to a network costs, for a position in a call of many.

uv run --extra rl -m benchmarks.leaves
"""

import time
from statistics import median

from benchmarks.release import positions
from goldmines import bots, rl

ROUNDS = 9


def main():
    games = [game for game, _ in positions()]
    graphs, planes, baseline = rl.GraphEncoder(), rl.PlaneEncoder(), bots.Baseline()
    batch, symmetry = rl.Batch(len(games)), rl.Symmetry(90, mirrored=True)
    graph, seen = graphs.encode(games), planes.encode(games)
    ways = {
        "A graph": lambda: graphs.encode(games),
        "A graph's image": lambda: graphs.transform(graph, symmetry),
        f"Planes of size {seen['planes'].shape[-1]}": lambda: planes.encode(games),
        "The planes' image": lambda: planes.transform(seen, symmetry),
        "A loaded batch": lambda: batch.load(games),
        "The baseline's estimate": lambda: list(map(baseline.evaluate, games)),
        "The baseline's features": lambda: list(map(baseline.features, games)),
    }
    for title, way in ways.items():
        times = []
        for _ in range(ROUNDS):
            started = time.process_time()
            way()
            times.append(1e6 * (time.process_time() - started) / len(games))
        print(f"{title}: {median(times):.1f} µs for each of {len(games)} positions")


if __name__ == "__main__":
    main()
