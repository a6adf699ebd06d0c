"""`goldmines review`: what each turn of a game cost, and why."""

from typing import Annotated

import typer

from .._coach.effort import REVIEW_SIMULATIONS, Effort
from .._coach.positions import turns_of
from .._coach.reviewing.as_json import review_json
from .._coach.reviewing.one_turn import TurnReview
from .._coach.reviewing.reviewers import ReviewError, Reviewers
from .._cores import usable_cores
from .._library.checking import MAX_SEED
from .._library.game import Game
from .._progress import with_progress
from .._terminal import PlainConsole
from . import options as option
from .endings import INTERRUPTED, fail, treat_sigterm_as_ctrl_c
from .files import load_or_fail
from .output import print_json, warn
from .sheets.review import print_review

_MAX_SECONDS = 3600


def review(
    file: option.Record,
    seconds: Annotated[float | None, typer.Option(help="The most time for each turn.")] = None,
    simulations: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=2**31 - 1,
            help=f"The same, but repeatable. Default: up to {REVIEW_SIMULATIONS}.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="Fixes the draws tried.")] = 0,
    jobs: option.Jobs = None,
    as_json: option.Json = False,
) -> None:
    """Review a game: what each turn cost, and what would have been better."""
    if seconds is not None and not 0 < seconds <= _MAX_SECONDS:
        fail(f"--seconds must be above 0 and at most {_MAX_SECONDS}, not {seconds}")
    game = load_or_fail(file)
    effort = Effort.of_review(game.expansions, seconds, simulations, seed)
    numbers = [turn.number for turn in turns_of(game)]
    turns: list[TurnReview] = []
    treat_sigterm_as_ctrl_c()
    try:
        with Reviewers(game, numbers, effort, jobs or usable_cores()) as reviewers:
            reviews, log = iter(reviewers), PlainConsole(stderr=True)
            turns.extend(with_progress(reviews, len(numbers), "turns reviewed", log))
    except ReviewError as error:
        fail(error)
    except KeyboardInterrupt:
        warn(f"Stopped after {len(turns)} of {len(numbers)} turns.")
    _report(game, sorted(turns, key=lambda turn: turn["turn"]), as_json)
    if len(turns) < len(numbers):
        raise typer.Exit(INTERRUPTED)


def _report(game: Game, turns: list[TurnReview], as_json: bool) -> None:
    if as_json:
        print_json(review_json(game, turns))
    else:
        print_review(game, turns)
