"""`goldmines arena`: a rated tournament between bots."""

import math
import signal
import time
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from .._arena.plot import ratings_svg
from .._arena.pools import open_pool
from .._arena.ratings import Rating, rate
from .._arena.result import Result
from .._arena.run import results_of
from .._arena.schedule import MAX_GAMES, ArenaError, Tournament
from .._library.whole_file import write_whole
from .output import JsonOption, console, fail, print_json

_SECONDS_BETWEEN_PLAIN_REPORTS = 10


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(help="Built-in names or package.module:Class. BOT@0.5 has its own seconds."),
    ],
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Games in all.")] = 100,
    seconds: Annotated[float | None, typer.Option(help="Each bot's budget for a turn.")] = None,
    simulations: Annotated[int | None, typer.Option(help="The same, but repeatable.")] = None,
    players: Annotated[int, typer.Option(help="Seats in each game.")] = 2,
    expansions: Annotated[str, typer.Option(help="Joined by commas, or none.")] = "gold",
    farmers: Annotated[bool, typer.Option(help="Whether fields take followers.")] = True,
    tiny_city: Annotated[int, typer.Option(help="Points for a two-tile city: 2 or 4.")] = 4,
    seed: Annotated[int, typer.Option(help="Fixes the decks and the bots' seeds.")] = 0,
    timeout: Annotated[
        float | None,
        typer.Option(help="Seconds after which a move is forfeit. Default: 10, and 5 budgets."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=1024, help="Default: every core.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep the records here, and resume.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="SVG", help="Draw the ratings.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a rated tournament between bots."""
    chosen = sorted({name.strip() for name in expansions.split(",")} - {"", "none"})
    tournament = Tournament(bots, players, chosen, farmers, tiny_city, seconds, simulations, seed)
    try:
        tournament.check()
    except ArenaError as error:
        fail(error)
    labels, total = tournament.labels(), tournament.total(games)
    results: list[Result] = []
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As Ctrl-C: report, and clean up.
    try:
        with open_pool(jobs, scheduler) as pool:
            stream = results_of(tournament, games, _patience(tournament, timeout), pool, out)
            for result in _with_progress(stream, total, labels):
                results.append(result)
    except ArenaError as error:
        if results:
            _report(labels, results, as_json, plot)
        fail(error)
    except KeyboardInterrupt:
        advice = "Run the same command to resume." if out else "With --out it could resume."
        typer.echo(f"Stopped after {len(results)} of {total} games. {advice}", err=True)
    _report(labels, results, as_json, plot)
    if len(results) < total:
        raise typer.Exit(130)


def _patience(tournament: Tournament, timeout: float | None) -> float:
    if timeout is not None and not 0 < timeout < math.inf:
        raise ArenaError(f"--timeout must be above 0 and finite, not {timeout}")
    budgets = (tournament.bot(entrant)["seconds"] or 0 for entrant in range(len(tournament.bots)))
    return min(timeout or 10 + 5 * max(budgets), 1e6)


def _with_progress(results: Iterable[Result], total: int, labels: list[str]) -> Iterator[Result]:
    out = console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    last_report = time.monotonic()
    with Progress(*columns, console=out, transient=True, disable=not out.is_terminal) as progress:
        task = progress.add_task("Playing", total=total)
        for done, result in enumerate(results, start=1):
            yield result
            progress.advance(task)
            if result.forfeit is not None:
                bot = labels[result.seats[result.forfeit]]
                out.print(
                    f"Game {result.number}: {bot} forfeits: it {result.reason}", soft_wrap=True
                )
            if (
                not out.is_terminal
                and time.monotonic() > last_report + _SECONDS_BETWEEN_PLAIN_REPORTS
            ):
                out.print(f"{done} of {total} games played")
                last_report = time.monotonic()


def _report(labels: list[str], results: list[Result], as_json: bool, plot: Path | None) -> None:
    ratings = rate(labels, results)
    if as_json:
        games = [_game(labels, result) for result in sorted(results, key=lambda r: r.number)]
        print_json({"games": games, "ratings": [asdict(rating) for rating in ratings]})
    else:
        console().print(_table(ratings))
    if plot:
        try:
            write_whole(plot, ratings_svg(ratings))
        except OSError as error:
            fail(f"cannot write {plot}: {error.strerror}")


def _game(labels: list[str], result: Result) -> dict[str, object]:
    bots = [labels[entrant] for entrant in result.seats]
    return asdict(result) | {"seats": bots, "winners": result.winners()}


def _table(ratings: list[Rating]) -> Table:
    figures = ("Rating", "95%", "Games", "Won", "95%", "Score", "Forfeits")
    columns = [Column("Bot", overflow="fold"), *(Column(f, justify="right") for f in figures)]
    table = Table(*columns, box=box.SIMPLE_HEAD)
    for rating in ratings:
        table.add_row(
            rating.bot,
            f"{rating.rating:+.0f}",
            f"±{rating.high - rating.rating:.0f}",
            str(rating.games),
            f"{rating.wins / max(1, rating.games):.1%}",
            f"{100 * rating.win_rate_low:.0f}–{rating.win_rate_high:.0%}",
            f"{rating.mean_score:.1f}",
            str(rating.forfeits),
        )
    return table
