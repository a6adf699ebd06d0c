"""Shows how many games are played: as a bar on a terminal, and elsewhere by a line now and then."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

Played = TypeVar("Played")

_SECONDS_BETWEEN_PLAIN_REPORTS = 10


def with_progress(
    games: Iterable[Played], total: int, out: Console, earlier: int = 0
) -> Iterator[Played]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    has_bar = out.is_terminal
    last_report = time.monotonic()
    with Progress(*columns, console=out, transient=True, disable=not has_bar) as progress:
        task = progress.add_task("Playing", total=total, completed=earlier)
        for done, game in enumerate(games, start=earlier + 1):
            yield game
            progress.advance(task)
            if not has_bar and time.monotonic() > last_report + _SECONDS_BETWEEN_PLAIN_REPORTS:
                out.print(f"{done} of {total} games played")
                last_report = time.monotonic()
