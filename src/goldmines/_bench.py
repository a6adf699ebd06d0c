"""Speed measurements, on fixed seeds. Each is the best of several rounds of CPU time."""

import random
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median

from ._engine.codes import RECYCLED_STATES
from ._library.game import Game
from ._library.setup import MAX_DECK
from ._tiles import EXPANSIONS

ROUNDS = 5
ROUND_SECONDS = 0.2


@dataclass(frozen=True)
class Measure:
    key: str
    title: str
    unit: str
    run: Callable[[], float]


def rate(action: Callable[[int], object], rounds: int = ROUNDS) -> float:
    """Calls a CPU second. The action is handed 0, 1, 2 and so on, to use as a seed."""
    best = 0.0
    for _ in range(rounds):
        calls, started = 0, time.thread_time()
        while (spent := time.thread_time() - started) < ROUND_SECONDS:
            batch = calls // 8 + 1
            for seed in range(calls, calls + batch):
                action(seed)
            calls += batch
        best = max(best, calls / spent)
    return best


def playouts_a_second(expansions: Sequence[str], rounds: int = ROUNDS) -> float:
    # With a manual draw the first tile is still in the bag, so a playout is a whole game.
    return rate(Game(expansions=expansions, manual_draw=True).playout, rounds)


def _nanoseconds_a_tile(
    expansions: Sequence[str], deck: Sequence[str] | None = None, rounds: int = ROUNDS
) -> float:
    game = Game(expansions=expansions, deck=deck, manual_draw=True)
    return 1e9 / rate(game.playout, rounds) / sum(game.remaining.values())


def _everything_against_base() -> float:
    """The median of alternating rounds, so that both meet the same machine."""
    return median(
        _nanoseconds_a_tile(EXPANSIONS, rounds=1) / _nanoseconds_a_tile([], rounds=1)
        for _ in range(ROUNDS)
    )


def _play_randomly(seed: int) -> Game:
    choose = random.Random(seed).choice
    game = Game(seed=seed)
    while not game.is_over:
        game.play(choose(game.legal_moves()))
    return game


def mid_game(seed: int = 0) -> Game:
    """A game with gold, after 40 turns of random play."""
    game = _play_randomly(seed)
    while game.turn > 41 or game.phase != "tile":
        game.undo()
    return game


def _copy_microseconds() -> float:
    game = mid_game()
    return 1e6 / rate(lambda _: game.copy())


def _copy_kilobytes() -> float:
    game = mid_game()
    copies = [game.copy() for _ in range(RECYCLED_STATES)]  # These may reuse memory.
    tracemalloc.start()
    try:
        copies += [game.copy() for _ in range(100)]
        return tracemalloc.get_traced_memory()[0] / 100 / 1000
    finally:
        tracemalloc.stop()


def _import_milliseconds() -> float:
    script = (
        "import time; t = time.perf_counter(); import goldmines; print(time.perf_counter() - t)"
    )
    command = [sys.executable, "-c", script]
    runs = (subprocess.run(command, capture_output=True, check=True) for _ in range(ROUNDS))
    return 1000 * min(float(run.stdout) for run in runs)


def _mixed_deck(size: int) -> list[str]:
    remaining = Game(expansions=[], manual_draw=True).remaining
    box = [tile for tile, count in remaining.items() for _ in range(count)]
    return (box * (size // len(box) + 1))[:size]


def _nanoseconds_a_placement(length: int) -> float:
    """Listing and playing in a straight line of tiles: the shape with the most placements."""
    listed = 0

    def build_line(_: int) -> None:
        nonlocal listed
        listed = 0
        game = Game(expansions=[], deck=["U"] * length)
        while not game.is_over:
            moves = game.legal_moves()
            listed += len(moves)
            game.play(moves[-1])  # The most easterly cell, and then a pass.

    return 1e9 / rate(build_line) / listed


MEASURES = (
    *(
        Measure(f"playouts_{key}", f"Playouts, {title}", "a second", partial(playouts_a_second, on))
        for key, title, on in (("gold", "with gold", ["gold"]), ("base", "base game", []))
    ),
    *(
        Measure(f"tile_ns_{key}", f"A playout's tile, {title}", "ns", run)
        for key, title, run in (
            ("base", "base game", partial(_nanoseconds_a_tile, [])),
            ("gold", "with gold", partial(_nanoseconds_a_tile, ["gold"])),
            ("everything", "everything on", partial(_nanoseconds_a_tile, EXPANSIONS)),
            (
                "longest_deck",
                f"deck of {MAX_DECK}",
                lambda: _nanoseconds_a_tile([], _mixed_deck(MAX_DECK)),
            ),
        )
    ),
    Measure("tile_ratio", "Everything on, to a base tile", "times", _everything_against_base),
    *(
        Measure(
            f"placement_ns_line_{length}",
            f"A listed placement, line of {length}",
            "ns",
            partial(_nanoseconds_a_placement, length),
        )
        for length in (75, MAX_DECK)
    ),
    Measure("python_games", "Games by legal_moves, play", "a second", lambda: rate(_play_randomly)),
    Measure("copy_us", "copy() at mid-game", "µs", _copy_microseconds),
    Measure("copy_kb", "copy() at mid-game, memory", "KB", _copy_kilobytes),
    Measure("import_ms", "import goldmines", "ms", _import_milliseconds),
)
