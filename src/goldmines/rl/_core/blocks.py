"""The columns and actions that later expansions add, in a block for each that is on.

The blocks come after the tables of the first five expansions, which therefore never move.
"""

from collections.abc import Callable
from typing import Any

from ..._engine import codes as c
from ..._engine.moves import Moves, action_of, target_of
from ..._engine.state import State
from .appended import crops, dragon, ferries, flier, mage, messengers, posts, robbers, track
from .describer import Describer, Table
from .starts import Starts

# In the order of the blocks. Each takes the rows of `players` and of `tiles`, and a feature's
# columns. A table that several blocks have stands once, in the first.
TABLES: dict[str, Callable[[int, int, tuple[str, ...]], dict[str, Table]]] = {
    "flier": flier.tables,
    "ferries": ferries.tables,
    "mage": mage.tables,
    "robbers": robbers.tables,
    "messengers": messengers.tables,
    "crops": crops.tables,
    "dragon": dragon.tables,
}


def names_a_post(state: State, move: int) -> bool:
    kind = action_of(move)
    if state.phase == c.PHASE_ADD:
        return kind != c.DO_PASS
    return kind == c.DO_REMOVE or kind == c.DO_FAIRY or kind == c.DO_PRINCESS


def uses_a_portal(state: State, move: int) -> bool:
    if state.phase != c.PHASE_FIGURE or target_of(move) == c.THIS_TILE:
        return False
    return action_of(move) <= c.LAST_FOLLOWER


class Blocks:
    def __init__(self, starts: Starts) -> None:
        self.starts = starts

    def number(self, state: State, move: int) -> int:
        """The action of a move that the first five expansions lack. NONE if no block has it."""
        if action_of(move) == c.DO_FLY or state.phase == c.PHASE_LAND:
            return flier.number(state, move, self.starts)
        if names_a_post(state, move):
            return posts.number(state, move, self.starts)
        if state.phase == c.PHASE_FERRY:
            return ferries.number(state, move, self.starts)
        if state.phase == c.PHASE_MAGIC:
            return mage.number(state, move, self.starts)
        if state.phase == c.PHASE_ROBBER or state.phase == c.PHASE_ROB:
            return robbers.number(state, move, self.starts)
        if state.phase == c.PHASE_ADVANCE or state.phase == c.PHASE_MESSAGE:
            return messengers.number(move, self.starts)
        if state.phase == c.PHASE_CROP:
            return crops.number(move, self.starts)
        if state.phase == c.PHASE_DRAGON or uses_a_portal(state, move):
            return dragon.number(state, move, self.starts)
        return c.NONE

    def write(self, state: State, moves: Moves, describer: Describer, out: Any) -> None:
        """Each block that is on writes its columns. `moves` are the legal ones."""
        if state.rules & (c.WITH_FLIER | c.WITH_MESSENGERS | c.WITH_CROPS | c.WITH_DRAGON):
            posts.write(state, describer, self.starts, out)
        if state.rules & c.WITH_FLIER:
            flier.write(state, describer, self.starts, out)
        if state.rules & c.LATER_PIECES:
            self.write_pieces(state, describer, out)
            for index in range(moves.count if state.phase != c.PHASE_TILE else 0):
                self.describe(state, moves.move[index], describer, out)

    def write_pieces(self, state: State, describer: Describer, out: Any) -> None:
        if state.rules & c.WITH_FERRIES:
            ferries.write(state, self.starts, out)
        if state.rules & c.WITH_MAGE:
            mage.write(state, self.starts, out)
        if state.rules & c.ON_TRACK:
            track.write(state, describer, self.starts, out)
        if state.rules & c.WITH_ROBBERS:
            robbers.write(state, describer, self.starts, out)
        if state.rules & c.WITH_MESSENGERS:
            messengers.write(state, self.starts, out)
        if state.rules & c.WITH_CROPS:
            crops.write(state, self.starts, out)
        if state.rules & c.WITH_DRAGON:
            dragon.write(state, describer, self.starts, out)

    def describe(self, state: State, move: int, describer: Describer, out: Any) -> None:
        """Fill in the row of a legal move, where a table has only those on offer."""
        kind = action_of(move)
        if names_a_post(state, move):
            posts.describe(state, move, describer, self.starts, out)
        elif kind == c.DO_FERRY:
            ferries.describe(state, move, describer, self.starts, out)
        elif kind == c.DO_MAGE:  # The witch may go wherever he may.
            mage.describe(state, move, describer, self.starts, out)
        elif kind == c.DO_DRAGON:
            dragon.describe_step(state, move, describer, self.starts, out)
        elif uses_a_portal(state, move):
            dragon.describe_arrival(state, move, describer, self.starts, out)
