"""What every sheet is made of: tables, and the players' names."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich import box
from rich.table import Column, Table

from ..._library.parts import CELL
from ..._library.values import Event

Deed = tuple[int | None, str]
"""A player, if it was anyone's doing, and what was done."""


@dataclass(frozen=True)
class Run:
    """Events of one kind that follow one another in a turn, and the runs on either side."""

    before: Sequence[Event]
    events: Sequence[Event]
    after: Sequence[Event]
    names: Sequence[str]

    def followed_by(self, kind: str) -> list[Event]:
        return [event for event in self.after if event.kind == kind]

    def whose(self, figure: Event) -> str:
        return f"{self.names[figure.player or 0]}'s {figure.subject}"


Deeds = dict[str, Callable[[Run], Iterable[Deed]]]


def place_of(event: Event) -> str:
    """As a move writes it: `road E at 1,0`, or a cell alone."""
    if event.spot is None:
        return CELL.write(event.cells[0])
    cell, spot = event.spot
    return f"{spot} at {CELL.write(cell)}"


def new_table(words: Iterable[str], figures: Iterable[str]) -> Table:
    """Columns of words, then of figures. A narrow terminal folds a cell, and never cuts it."""
    return Table(
        *(Column(heading, overflow="fold") for heading in words),
        *(Column(heading, overflow="fold", justify="right") for heading in figures),
        box=box.SIMPLE_HEAD,
    )
