"""Measures the search's speed, its memory, and how well it keeps to its budgets."""

import resource
import time

from goldmines import EXPANSIONS, Game
from goldmines.bots import Bot, create

MID_GAME = range(30, 51)


def evaluations_by(bot: Bot) -> int:
    search = getattr(bot, "_search", None) or getattr(bot, "_lookahead", None)
    return search.evaluations if search else 0


def turn_times(game: Game, name: str, seconds: float | None) -> tuple[list[float], float]:
    """The time of each whole turn of a game, and the positions a CPU second at mid-game."""
    bot = create(name, seed=1, seconds=seconds, threads=1)
    times, evaluations, searching = [], 0, 1e-9
    while not game.is_over:
        turn, started, cpu = game.turn, time.perf_counter(), time.process_time()
        before = evaluations_by(bot)
        game.play(bot.choose(game))
        if turn in MID_GAME:
            evaluations += evaluations_by(bot) - before
            searching += time.process_time() - cpu
        while game.phase not in ("tile", "over"):
            game.play(bot.choose(game))
        times.append(time.perf_counter() - started)
    return times, evaluations / searching


def main() -> None:
    runs = [(name, None, 6, EXPANSIONS) for name in ("easy", "medium", "hard")]
    for name in ("expert", "master"):
        runs += [(name, 0.02, 6, EXPANSIONS), (name, 0.2, 2, ["gold"])]
    for name, seconds, players, expansions in runs:
        times, rate = turn_times(Game(players, expansions=expansions, seed=1), name, seconds)
        print(
            f"{name}, budget {seconds or 'default'}, {players} players, {'+'.join(expansions)}:"
            f" mean {1000 * sum(times) / len(times):.1f} ms, longest {1000 * max(times):.1f} ms"
            + (f", {rate:,.0f} positions a CPU second" if rate else ""),
            flush=True,
        )
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
