"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from .._arena.schedule import MAX_GAMES, MAX_JOBS
from .._tiles import EXPANSIONS
from ..bots import NAMES

_WORDS = {name: (name,) for name in EXPANSIONS} | {"everything": EXPANSIONS, "none": ()}


def _one_more_expansion(incomplete: str) -> list[str]:
    *chosen, _ = incomplete.split(",")
    offered = [name for name in (EXPANSIONS if chosen else _WORDS) if name not in chosen]
    return [",".join([*chosen, name]) for name in offered]


Record = Annotated[
    Path, typer.Argument(help="A record, a JCloisterZone save or a Board Game Arena log.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Bots = Annotated[
    list[str],
    typer.Argument(
        help=f"{', '.join(NAMES)}, package.module:Class(key=value) or cmd:COMMAND."
        " BOT@0.5 has its own seconds.",
        autocompletion=lambda: NAMES,
    ),
]
Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Games in all.")]
Seconds = Annotated[float | None, typer.Option(help="Each bot's budget for a turn.")]
Simulations = Annotated[int | None, typer.Option(help="The same, but repeatable.")]
Players = Annotated[int, typer.Option(help="Seats in each game.")]
Expansions = Annotated[
    str,
    typer.Option(
        help=f"Any of {', '.join(EXPANSIONS)}, joined by commas; or everything, or none.",
        autocompletion=_one_more_expansion,
    ),
]
Farmers = Annotated[bool, typer.Option(help="Whether fields take followers.")]
TinyCity = Annotated[int, typer.Option(help="Points for a two-tile city: 2 or 4.")]
Seed = Annotated[int, typer.Option(help="Fixes the decks and the bots' seeds.")]
Timeout = Annotated[
    float | None,
    typer.Option(help="Seconds after which a move is forfeit. Default: 10 + 5 budgets."),
]
Jobs = Annotated[int | None, typer.Option(min=1, max=MAX_JOBS, help="Default: every core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]


def expansions_in(text: str) -> list[str]:
    """An unknown word stays, for `Game` to refuse."""
    words = filter(None, map(str.strip, text.split(",")))
    return sorted({name for word in words for name in _WORDS.get(word, (word,))})
