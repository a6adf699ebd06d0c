"""`goldmines arena`: a rated tournament between bots."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from .._arena.errors import ArenaError
from .._arena.plot import ratings_svg
from .._arena.pools import open_pool
from .._arena.ratings import rate
from .._arena.result import Result
from .._arena.run import results_of
from .._arena.schedule import Tournament
from .._progress import with_progress
from .._terminal import PlainConsole
from . import options as option
from .endings import INTERRUPTED, fail, treat_sigterm_as_ctrl_c
from .files import write_or_fail
from .output import print_json, warn
from .sheets.ratings import ratings_table


def arena(
    bots: option.Bots,
    games: option.Games = 100,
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
    chosen = option.expansions_in(expansions)
    tournament = Tournament(bots, players, chosen, farmers, tiny_city, seconds, simulations, seed)
    try:
        tournament.check()
    except ArenaError as error:
        fail(error)
    labels, total = tournament.labels(), tournament.total(games)
    results: list[Result] = []
    log = PlainConsole(stderr=True)
    treat_sigterm_as_ctrl_c()
    try:
        with open_pool(jobs, scheduler, log) as pool:
            stream = results_of(tournament, games, tournament.patience(timeout), pool, out)
            for result in with_progress(stream, total, "games played", log):
                results.append(result)
                if result.forfeit is not None:
                    bot = labels[result.seats[result.forfeit]]
                    news = f"Game {result.number}: {bot} forfeits: it {result.reason}"
                    log.print(news, soft_wrap=True)
    except ArenaError as error:
        if results:
            _report(labels, results, as_json, plot)
        fail(error)
    except KeyboardInterrupt:
        advice = "Run the same command to resume." if out else "With --out it could resume."
        warn(f"Stopped after {len(results)} of {total} games. {advice}")
    _report(labels, results, as_json, plot)
    if len(results) < total:
        raise typer.Exit(INTERRUPTED)


def _report(labels: list[str], results: list[Result], as_json: bool, plot: Path | None) -> None:
    ratings = rate(labels, results)
    try:
        if as_json:
            games = [_game(labels, result) for result in sorted(results, key=lambda r: r.number)]
            print_json({"games": games, "ratings": [asdict(rating) for rating in ratings]})
        else:
            PlainConsole().print(ratings_table(ratings))
    finally:  # Neither is lost because the other cannot be written.
        if plot:
            write_or_fail(plot, ratings_svg(ratings))


def _game(labels: list[str], result: Result) -> dict[str, object]:
    bots = [labels[entrant] for entrant in result.seats]
    return asdict(result) | {"seats": bots, "winners": result.winners()}
