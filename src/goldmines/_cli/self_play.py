"""`goldmines self-play`: writes bots' games as a training set."""

from pathlib import Path
from typing import Annotated

import typer

from . import options as option
from .endings import INTERRUPTED, fail, treat_sigterm_as_ctrl_c
from .output import say, warn


def self_play(
    bots: option.Bots,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Write it here, and resume.")],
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
) -> None:
    """Write the games of one bot, or of one for each seat, as a training set."""
    try:
        from .. import rl
    except ModuleNotFoundError as error:
        fail(error)
    treat_sigterm_as_ctrl_c()
    try:
        stored = rl.self_play(
            bots,
            out,
            games=games,
            seconds=seconds,
            simulations=simulations,
            players=players,
            expansions=option.expansions_in(expansions),
            farmers=farmers,
            tiny_city=tiny_city,
            seed=seed,
            timeout=timeout,
            jobs=jobs,
            scheduler=scheduler,
        )
    except ValueError as error:
        fail(error)
    except KeyboardInterrupt:
        warn("Stopped. Each finished game is kept: run the same command to resume.")
        raise typer.Exit(INTERRUPTED) from None
    say(f"{out} holds {len(stored)} game{'s' * (len(stored) != 1)}.")
