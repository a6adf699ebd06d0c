"""`goldmines bench`: the speed figures that the docs quote."""

import platform

import typer
from rich.progress import track

from .._bench import MEASURES
from .._library.compiled import COMPILED
from .._terminal import PlainConsole
from . import options as option
from .endings import INTERRUPTED
from .output import print_json
from .sheets.parts import new_table


def bench(as_json: option.Json = False) -> None:
    """Measure the engine's speed on one core."""
    figures: dict[str, float] = {}
    progress = PlainConsole(stderr=True)
    try:
        for measure in track(MEASURES, "Measuring", console=progress, transient=True):
            if not progress.is_terminal:
                progress.print(f"Measuring: {measure.title}")
            figures[measure.key] = round(measure.run(), 2)
    except KeyboardInterrupt:
        progress.print("Stopped. These figures were ready.")
    if as_json:
        print_json({"compiled": COMPILED, "python": platform.python_version(), **figures})
    else:
        _print_table(figures)
    if len(figures) < len(MEASURES):
        raise typer.Exit(INTERRUPTED)


def _print_table(figures: dict[str, float]) -> None:
    engine = "compiled" if COMPILED else "uncompiled"
    heading = f"Python {platform.python_version()}, {engine}"
    table = new_table([heading], [""])
    table.add_column(overflow="fold")  # The unit.
    for measure in MEASURES:
        if (figure := figures.get(measure.key)) is not None:
            table.add_row(measure.title, f"{figure:,.{0 if figure >= 100 else 1}f}", measure.unit)
    PlainConsole().print(table)
