"""`goldmines replay`: checks a record and prints its score sheet."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from .._library.game import Game
from . import options as option
from .endings import fail
from .files import load_or_fail, write_or_fail
from .output import print_json
from .sheets.scores import print_score_sheet


def replay(
    file: option.Record,
    as_json: option.Json = False,
    svg: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Also draw the position into this file.")
    ] = None,
) -> None:
    """Check a record and print its score sheet."""
    game = load_or_fail(file)
    if svg is not None:
        if _is_same_file(svg, file):
            fail(f"--svg would overwrite the record itself, {file}")
        write_or_fail(svg, game.svg())
    if as_json:
        print_json(_summary(game))
    else:
        print_score_sheet(game)


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def _summary(game: Game) -> dict[str, object]:
    return {
        "names": game.names,
        "expansions": game.expansions,
        "scores": game.scores,
        "gold": game.gold,
        "is_over": game.is_over,
        "ending": game.ending,
        "forfeits": [{"player": player, "reason": why} for player, why in game.forfeits.items()],
        "winners": game.winners,
        "tags": dict(game.tags),
        "breakdown": game.breakdown,
        "events": [asdict(event) for event in game.events],
    }
