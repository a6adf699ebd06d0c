"""Measures the CPU time that the exact solver takes over the endings of `expert`'s games."""

import argparse
import statistics
import time
from pathlib import Path
from typing import NamedTuple

from bot_games import kept, played_out, seated

from goldmines import EXPANSIONS, Game
from goldmines.bots._endings import Solver, is_within_reach

SETUPS = {"base": (), "gold": ("gold",), "everything": EXPANSIONS}
CLOSE = 6  # A game that ends within so many points.


def moves_of_game(players: int, setup: str, seed: int) -> list[str]:
    game = Game(players, expansions=SETUPS[setup], seed=seed)
    return list(map(str, played_out(game, seated(["expert"] * players, seed, 1)).moves))


def ending_of(game: Game, moves: list[str], tiles: int) -> Game | None:
    """The position with the first of the last so many tiles in hand. It plays the game out."""
    found = None
    for move in moves:
        if game.phase == "tile" and sum(game.remaining.values()) == tiles - 1:
            found = game.copy()
        game.play(move)
    return found


class Result(NamedTuple):
    seconds: float
    simulations: int
    is_solved: bool
    seemed_within_reach: bool
    is_open: bool
    """Neither surely won nor surely lost, or not known to be."""


def measure(game: Game, seconds: float) -> Result:
    started = time.process_time()
    solver = Solver(game, seconds=seconds)
    found = solver.best()
    spent = time.process_time() - started
    is_open = not found or 0 < found[0].win < 1
    return Result(spent, solver.simulations, bool(found), is_within_reach(game, seconds), is_open)


def report(title: str, results: list[Result]) -> None:
    if not results:
        return
    times, simulations, solved, *_ = map(sorted, zip(*results, strict=True))
    in_reach = [result.is_solved for result in results if result.seemed_within_reach]
    ninth = -(len(results) // 10) - 1
    print(
        f"{title}: {sum(solved)} of {len(results)} solved,"
        f" and {sum(in_reach)} of the {len(in_reach)} that seemed within reach;"
        f" median {statistics.median(times):.3f} s, 90% {times[ninth]:.3f} s,"
        f" worst {times[-1]:.3f} s; simulations: median {statistics.median(simulations):,.0f},"
        f" 90% {simulations[ninth]:,}, {sum(simulations) / sum(times):,.0f} a second",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each set-up")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=["base", "gold"])
    parser.add_argument("--tiles", nargs="+", type=int, default=[2, 3, 4], help="with that in hand")
    parser.add_argument("--seconds", type=float, default=10, help="the budget of one ending")
    options = parser.parse_args()
    players, first = options.players, options.first_seed
    for setup in options.setups:
        file = Path("build/endings", f"{setup}-{players}-from-{first}.jsonl")
        games = kept(file, options.games, lambda n, s=setup: moves_of_game(players, s, first + n))
        for tiles in options.tiles:
            results, close = [], []
            for seed, moves in enumerate(games, first):
                game = Game(players, expansions=SETUPS[setup], seed=seed)
                if ending := ending_of(game, moves, tiles):
                    results.append(measure(ending, options.seconds))
                    second, top = sorted(game.scores)[-2:]
                    close += results[-1:] if top - second <= CLOSE else []
            report(f"{setup}, {tiles} tiles", results)
            report("  close games", close)
            report("  open endings", [result for result in results if result.is_open])


if __name__ == "__main__":
    main()
