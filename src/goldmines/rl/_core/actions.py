"""Gives each legal move its number.

The board has no edge, so a placement is numbered by its open cell's place among them all.
"""

from ..._engine import choices
from ..._engine import codes as c
from ..._engine.board import Board
from ..._engine.moves import Moves, action_of, detail_of, target_of
from ..._engine.names import by_code
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from . import pointers
from .blocks import Blocks
from .lookahead import Lookahead


class Actions:
    def __init__(self, first_cell_action: int, total: int, blocks: Blocks) -> None:
        self.blocks = blocks
        self.unknown = c.NONE  # A legal move for which there was no action.
        self.first_cell_action = first_cell_action
        self.total = total
        self.moves = Moves()
        self.ahead = Lookahead()  # All the parts of an encoder share it.
        if not c.COMPILED:
            self.action = zeros(c.MAX_MOVES)  # That of each of `moves`.
            self.row = zeros(c.MAX_OPENINGS + t.RANKS_AT_ONCE)  # Each opening's, by x and then y.
            self.fits = zeros(c.MAX_OPENINGS)  # Whether the tile in hand fits there.

    def list_legal(self, state: State) -> None:
        """What is left to chance has no action."""
        self.moves.count = 0
        if state.decider != c.CHANCE:
            choices.list_moves(state, self.moves)
        if state.phase == c.PHASE_TILE:
            self.number_placements(state.base.board)
            return
        for index in range(self.moves.count):
            self.action[index] = self.number(state, self.moves.move[index])
            if self.action[index] == c.NONE:
                self.unknown = self.moves.move[index]
                self.moves.count = 0
                return

    def check_known(self) -> None:
        """Code without the GIL cannot raise, so its callers do it for it."""
        unknown, self.unknown = self.unknown, c.NONE
        if unknown != c.NONE:
            kind = by_code("DO_")[action_of(unknown)]
            raise NotImplementedError(f"the layout has no action for this {kind!r} move")

    def number_placements(self, board: Board) -> None:
        self.ahead.fetch_more()
        pointers.rank(board.open_count, board.key, self.row)
        self.ahead.fetch_more()
        pointers.clear(self.fits, board.open_count)
        first = self.first_cell_action
        for index in range(self.moves.count):
            move = self.moves.move[index]
            opening = board.opening_at(target_of(move))
            self.fits[opening] = 1
            self.action[index] = first + 4 * self.row[opening] + detail_of(move)

    def number(self, state: State, move: int) -> int:
        kind, target, detail = action_of(move), target_of(move), detail_of(move)
        if c.FIRST_FIGURE <= kind <= c.DO_PIG and target == c.THIS_TILE:
            return t.FIRST_SPOT_ACTION + t.FIGURES * detail + kind - c.FIRST_FIGURE
        if kind == c.DO_GOLD or kind == c.DO_TAKE:
            return t.FIRST_TILE_ACTION + 2 * state.base.board.tile_at(target) + (kind == c.DO_TAKE)
        if kind == c.DO_PASS or kind == c.DO_RECALL:
            return t.PASS if kind == c.DO_PASS else t.RECALL
        return self.blocks.number(state, move)

    def legal(self, state: State) -> list[int]:
        self.list_legal(state)
        self.check_known()
        return sorted([self.action[index] for index in range(self.moves.count)])

    def move_of(self, state: State, action: int) -> int:
        """NONE if the action is not legal."""
        self.list_legal(state)
        self.check_known()
        for index in range(self.moves.count):
            if self.action[index] == action:
                return self.moves.move[index]
        return c.NONE

    def action_of(self, state: State, move: int) -> int:
        """NONE unless the move is legal, and spelled as the engine lists it."""
        self.list_legal(state)
        self.check_known()
        for index in range(self.moves.count):
            if self.moves.move[index] == move:
                return self.action[index]
        return c.NONE
