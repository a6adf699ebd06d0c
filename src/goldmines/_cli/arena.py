"""`goldmines arena`: a rated tournament between bots."""

from pathlib import Path
from typing import Annotated

import typer

from .._arena.errors import ArenaError
from .._arena.plot import ratings_svg
from .._arena.pools import open_pool
from .._arena.report import Report
from .._arena.result import Result
from .._arena.run import results_of
from .._arena.schedule import MAX_GAMES, Gauntlet, Tournament
from .._arena.sequential import SequentialTest
from .._progress import with_progress
from .._terminal import PlainConsole
from . import options as option
from .endings import INTERRUPTED, fail, treat_sigterm_as_ctrl_c
from .files import write_or_fail
from .output import print_json, warn
from .sheets.ratings import evidence, tournament_sheet

_GAMES = 100
_GAMES_OF_A_TEST = 100_000


def arena(
    bots: option.Bots,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_GAMES,
            help=f"Games in all. Default: {_GAMES}, or with --sprt up to {_GAMES_OF_A_TEST:,}.",
        ),
    ] = None,
    sprt: Annotated[
        str | None,
        typer.Option(
            metavar="ELO0,ELO1", help="Stop once it is clear which of these the first bot leads by."
        ),
    ] = None,
    gauntlet: Annotated[
        bool, typer.Option("--gauntlet", help="The first bot plays in every game.")
    ] = False,
    seconds: option.Seconds = None,
    simulations: option.Simulations = None,
    players: option.Players = 2,
    expansions: option.Expansions = "gold",
    farmers: option.Farmers = True,
    tiny_city: option.TinyCity = 4,
    seed: option.Seed = 0,
    timeout: option.Timeout = None,
    jobs: option.Jobs = None,
    scheduler: option.Scheduler = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep the records here, and resume.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="SVG", help="Draw the ratings.")] = None,
    as_json: option.Json = False,
) -> None:
    """Play a rated tournament between bots."""
    kind, chosen = Gauntlet if gauntlet else Tournament, option.expansions_in(expansions)
    tournament = kind(bots, players, chosen, farmers, tiny_city, seconds, simulations, seed)
    try:
        tournament.check()
        test = None if sprt is None else SequentialTest.from_text(sprt)
    except ArenaError as error:
        fail(error)
    if test and len(bots) != 2:
        fail(f"--sprt compares two bots, not {len(bots)}")
    total = tournament.total(games or (_GAMES_OF_A_TEST if test else _GAMES))
    labels, log = tournament.labels(), PlainConsole(stderr=True)
    results: list[Result] = []
    is_stopped = False
    treat_sigterm_as_ctrl_c()
    try:
        with open_pool(jobs, scheduler, log) as pool:
            stream = results_of(tournament, total, tournament.patience(timeout), pool, out, log)
            stream = test.until_decided(stream) if test else stream
            note = (lambda: evidence(test)) if test else str
            for result in with_progress(stream, total, "games played", log, note=note):
                results.append(result)
                if result.forfeit is not None:
                    bot = labels[result.seats[result.forfeit]]
                    news = f"Game {result.number}: {bot} forfeits: it {result.reason}"
                    log.print(news, soft_wrap=True)
    except ArenaError as error:
        if results:
            _print(Report.of(labels, results, test), as_json, plot)
        fail(error)
    except KeyboardInterrupt:
        advice = "Run the same command to resume." if out else "With --out it could resume."
        warn(f"Stopped after {len(results)} of {total} games. {advice}")
        is_stopped = True
    report = Report.of(labels, results, test)
    _print(report, as_json, plot)
    for trouble in report.errors:
        warn(f"goldmines: {trouble}")
    if is_stopped or report.errors:
        raise typer.Exit(INTERRUPTED if is_stopped else 1)


def _print(report: Report, as_json: bool, plot: Path | None) -> None:
    try:
        if as_json:
            print_json(report.as_json())
        else:
            for part in tournament_sheet(report):
                PlainConsole().print(part, soft_wrap=isinstance(part, str))
    finally:  # Neither is lost because the other cannot be written.
        if plot:
            write_or_fail(plot, ratings_svg(report.ratings))
