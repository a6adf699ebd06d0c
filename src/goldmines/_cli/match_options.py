"""The options of the commands that have bots play many games."""

from typing import Annotated

import typer

from .._arena.schedule import MAX_GAMES, MAX_JOBS

Bots = Annotated[
    list[str],
    typer.Argument(help="Built-in names or package.module:Class. BOT@0.5 has its own seconds."),
]
Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="Games in all.")]
Seconds = Annotated[float | None, typer.Option(help="Each bot's budget for a turn.")]
Simulations = Annotated[int | None, typer.Option(help="The same, but repeatable.")]
Players = Annotated[int, typer.Option(help="Seats in each game.")]
Expansions = Annotated[str, typer.Option(help="Joined by commas, or none.")]
Farmers = Annotated[bool, typer.Option(help="Whether fields take followers.")]
TinyCity = Annotated[int, typer.Option(help="Points for a two-tile city: 2 or 4.")]
Seed = Annotated[int, typer.Option(help="Fixes the decks and the bots' seeds.")]
Timeout = Annotated[
    float | None,
    typer.Option(help="Seconds after which a move is forfeit. Default: 10, and 5 budgets."),
]
Jobs = Annotated[int | None, typer.Option(min=1, max=MAX_JOBS, help="Default: every core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]


def expansions_in(text: str) -> list[str]:
    return sorted({name.strip() for name in text.split(",")} - {"", "none"})
