"""Gives each legal move its number.

The board has no edge, so a placement is numbered by its open cell's place among them all.
"""

from ..._engine import choices, native
from ..._engine import codes as c
from ..._engine.board import Board
from ..._engine.moves import Moves, action_of, detail_of, target_of
from ..._engine.names import by_code
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from .blocks import Blocks


class Actions:
    def __init__(self, first_cell_action: int, total: int, blocks: Blocks) -> None:
        self.blocks = blocks
        self.unknown = c.NONE  # A legal move for which there was no action.
        self.first_cell_action = first_cell_action
        self.total = total
        self.moves = Moves()
        if not c.COMPILED:
            self.action = zeros(c.MAX_MOVES)  # That of each of `moves`.
            self.row = zeros(c.MAX_OPENINGS)  # Each opening's place, by x and then y.

    def list_legal(self, state: State) -> None:
        """What is left to chance has no action."""
        if state.phase == c.PHASE_TILE:
            self.rank_openings(state.base.board)
        self.moves.count = 0
        if state.decider != c.CHANCE:
            choices.list_moves(state, self.moves)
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

    def rank_openings(self, board: Board) -> None:
        for opening in range(board.open_count):
            self.row[opening] = native.count_below(board.key[opening], board.key, board.open_count)

    def number(self, state: State, move: int) -> int:
        kind, target, detail = action_of(move), target_of(move), detail_of(move)
        if kind == c.DO_TILE:
            row = self.row[state.base.board.opening_at(target)]
            return self.first_cell_action + 4 * row + detail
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
