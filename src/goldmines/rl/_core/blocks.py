"""The columns and actions that later expansions add, in a block for each that is on.

The blocks come after the tables of the first five expansions, which therefore never move.
"""

from collections.abc import Callable, Mapping
from typing import Any

from ..._engine import codes as c
from ..._engine import native
from ..._engine.moves import action_of
from ..._engine.native import zeros
from ..._engine.state import State
from .appended import flier
from .describer import Describer, Table

# For each expansion with a block: from the players and a feature's columns to the block's tables.
TABLES: dict[str, Callable[[int, tuple[str, ...]], dict[str, Table]]] = {"flier": flier.tables}


class Blocks:
    def __init__(self, starts: Mapping[int, tuple[int, int]]) -> None:
        """`starts` maps the place of an expansion's bit to its first column and first action."""
        if not c.COMPILED:
            self.first_column = zeros(c.MAX_EXPANSIONS)
            self.first_action = zeros(c.MAX_EXPANSIONS)
        for place, (column, action) in starts.items():
            self.first_column[place] = column
            self.first_action[place] = action

    def number(self, state: State, move: int) -> int:
        """The action of a move that the first five expansions lack. NONE if no block has it."""
        if action_of(move) == c.DO_FLY or state.phase == c.PHASE_LAND:
            return flier.number(state, move, self.first_action[native.lowest_bit(c.WITH_FLIER)])
        return c.NONE

    def write(self, state: State, describer: Describer, out: Any) -> None:
        """Each block that is on writes its columns."""
        if state.rules & c.WITH_FLIER:
            flier.write(state, describer, self.first_column[native.lowest_bit(c.WITH_FLIER)], out)
