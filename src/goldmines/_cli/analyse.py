"""`goldmines analyse`: the best ways to play on from a record's end or from a position."""

import os
from pathlib import Path
from typing import Annotated

import typer

from .._library.checking import MAX_SEED
from .._library.errors import PositionError
from .._library.game import Game
from ..analysis._lines import Analysis
from ..bots._thinking import DEFAULT_SECONDS
from . import options as option
from .endings import INTERRUPTED, fail, treat_sigterm_as_ctrl_c
from .files import load_or_fail
from .output import print_json, warn
from .sheets.lines import lines_json, print_lines


def analyse(
    file_or_position: Annotated[
        str, typer.Argument(help="A file that review opens, or a position's text in quotes.")
    ],
    seconds: Annotated[
        float | None, typer.Option(help=f"The most time to search. Default: {DEFAULT_SECONDS}.")
    ] = None,
    simulations: option.Simulations = None,
    top: Annotated[int, typer.Option(help="The most lines to print.")] = 5,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Fixes the draws tried.")] = 0,
    as_json: option.Json = False,
) -> None:
    """Give the best turns for the player to move, each with its chance of winning and its lead."""
    game = _game_in(file_or_position)
    try:
        analysis = Analysis(game, seconds, simulations, top, seed)
    except ValueError as error:
        fail(error)
    treat_sigterm_as_ctrl_c()
    status = 0
    try:
        analysis.search()
    except KeyboardInterrupt:
        warn("Stopped early. These are the best lines so far.")
        status = INTERRUPTED
    if as_json:
        print_json(lines_json(game, analysis.lines()))
    else:
        print_lines(game, analysis.lines())
    raise typer.Exit(status)


def _game_in(argument: str) -> Game:
    """A position has semicolons. `os.path` takes one that is too long for a name in its stride."""
    if ";" not in argument or os.path.exists(argument):  # noqa: PTH110
        return load_or_fail(Path(argument))
    try:
        return Game.from_position(argument, seed=0)
    except PositionError as error:
        fail(error)
