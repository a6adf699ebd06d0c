"""What every sheet is made of: tables, and the players' names."""

from collections.abc import Callable, Iterable, Sequence

from rich import box
from rich.table import Column, Table

from ..._library.game import Game
from ..._library.values import Event

Deed = tuple[int | None, str]
"""A player, if it was anyone's doing, and what was done."""
Deeds = dict[str, Callable[[Sequence[Event]], Iterable[Deed]]]


def new_table(words: Iterable[str], figures: Iterable[str]) -> Table:
    """Columns of words, then of figures. A narrow terminal folds a cell, and never cuts it."""
    return Table(
        *(Column(heading, overflow="fold") for heading in words),
        *(Column(heading, overflow="fold", justify="right") for heading in figures),
        box=box.SIMPLE_HEAD,
    )


def names_of(game: Game) -> Sequence[str]:
    return game.names or [f"Player {player}" for player in range(game.players)]
