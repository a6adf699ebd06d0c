"""`goldmines replay`: checks a record and prints its score sheet."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from .._library.errors import RecordError
from .._library.game import Game
from .._library.records import load
from .._library.whole_file import write_whole
from .output import JsonOption, fail, print_json
from .score_sheet import print_score_sheet


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or a JCloisterZone save.")],
    as_json: JsonOption = False,
    svg: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Also draw the position into this file.")
    ] = None,
) -> None:
    """Check a record and print its score sheet."""
    try:
        game = load(file)
    except RecordError as error:
        fail(error)
    if svg is not None:
        _draw(game, svg, file)
    if as_json:
        print_json(_summary(game))
    else:
        print_score_sheet(game)


def _draw(game: Game, target: Path, record: Path) -> None:
    try:
        if target.exists() and target.samefile(record):
            fail(f"--svg would overwrite the record itself, {record}")
        write_whole(target, game.svg())
    except OSError as error:
        fail(f"cannot write {target}: {error.strerror}")


def _summary(game: Game) -> dict[str, object]:
    return {
        "names": game.names,
        "expansions": game.expansions,
        "scores": game.scores,
        "gold": game.gold,
        "is_over": game.is_over,
        "winners": game.winners,
        "breakdown": game.breakdown,
        "events": [asdict(event) for event in game.events],
    }
