"""Shows the progress of long work: a bar on a terminal, and elsewhere a line now and then."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

Done = TypeVar("Done")

_SECONDS_BETWEEN_PLAIN_REPORTS = 10


def with_progress(
    pieces: Iterable[Done],
    total: int,
    what: str,
    out: Console,
    earlier: int = 0,
    note: Callable[[], str] = str,
) -> Iterator[Done]:
    """`what` says what is counted, as in "games played", and `note` how things stand."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    has_bar = out.is_terminal
    last_report = time.monotonic()
    with Progress(*columns, console=out, transient=True, disable=not has_bar) as progress:
        task = progress.add_task(what.capitalize(), total=total, completed=earlier)
        for done, piece in enumerate(pieces, start=earlier + 1):
            yield piece
            progress.update(task, advance=1, description=f"{what.capitalize()} {note()}".rstrip())
            if not has_bar and time.monotonic() > last_report + _SECONDS_BETWEEN_PLAIN_REPORTS:
                out.print(f"{done} of {total} {what} {note()}".rstrip())
                last_report = time.monotonic()
