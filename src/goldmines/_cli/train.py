"""`goldmines train`: trains the network of `master` on its own games."""

from pathlib import Path
from typing import Annotated

import typer

from .._arena.errors import ArenaError
from .._arena.pools import open_pool
from .._arena.schedule import MAX_GAMES
from .._terminal import PlainConsole
from ..bots._search.learned import codes as sizes
from . import options as option
from .endings import INTERRUPTED, fail, treat_sigterm_as_ctrl_c
from .output import say, warn


def train(
    folder: Annotated[Path, typer.Argument(help="Keep everything here, and resume.")],
    generations: Annotated[int, typer.Option(min=1, max=999, help="Generations in all.")] = 1,
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="New games in each generation.")
    ] = 4000,
    window: Annotated[
        int, typer.Option(min=1, help="Fit on so many of the latest games.")
    ] = 40_000,
    steps: Annotated[int, typer.Option(min=1, help="Steps of each fit, on ten games each.")] = 3500,
    learning_rate: Annotated[float, typer.Option(help="At the start of each fit.")] = 0.002,
    width: Annotated[
        int,
        typer.Option(
            min=sizes.OUTPUTS,
            max=sizes.MAX_WIDTH,
            help="Of the first layer. Another than the last generation's starts a new network.",
        ),
    ] = 64,
    test_games: Annotated[
        int, typer.Option(min=0, max=MAX_GAMES, help="Against the linear evaluation.")
    ] = 1000,
    start: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Begin with this network, not with none.")
    ] = None,
    seed: option.Seed = 0,
    jobs: option.Jobs = None,
    scheduler: option.Scheduler = None,
) -> None:
    """Play games, fit the network of master to them and test it, for each generation."""
    if width % sizes.OUTPUTS:
        raise typer.BadParameter(f"it must be a multiple of {sizes.OUTPUTS}", param_hint="--width")
    if not 0 < learning_rate <= 1:
        raise typer.BadParameter("it must be above 0 and at most 1", param_hint="--learning-rate")
    treat_sigterm_as_ctrl_c()
    log = PlainConsole(stderr=True)
    try:
        import torch

        from .._training.generations import Plan, Training

        if jobs:
            torch.set_num_threads(jobs)
        plan = Plan(
            generations, games, window, steps, learning_rate, width, test_games, start, seed
        )
        with open_pool(jobs, scheduler, log) as pool:
            for outcome in Training(folder, plan, pool, log).outcomes():
                result = (
                    f"won {outcome.wins:.1%} of {outcome.games} games against the linear"
                    f" evaluation, by {outcome.lead:.1f} ± {outcome.margin_of_lead:.1f} points"
                )
                say(
                    f"Generation {outcome.generation} {result if outcome.games else 'is untested'}."
                )
        say(f"Its network is {outcome.network}.")
    except ModuleNotFoundError as error:
        fail(
            f'training needs the extra "train", for {error.name}: pip install ".[train]" in a clone'
        )
    except ArenaError as error:
        fail(error)
    except KeyboardInterrupt:
        warn("Stopped. Each finished piece is kept: run the same command to resume.")
        raise typer.Exit(INTERRUPTED) from None
