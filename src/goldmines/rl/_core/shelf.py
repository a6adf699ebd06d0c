"""Keeps many games, each packed into a row, and has one of them at a time in a `State`.

A `State` has room for the longest deck. A row is a fraction of its size, and is read in one sweep.
"""

from typing import Any

from ..._engine import codes as c
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from . import packing, pointers, tape
from .actions import Actions
from .tape import Head


class Shelf:
    def __init__(self, example: State, deck_size: int, actions: Actions, most_moves: int) -> None:
        """For games with the example's rules. Each keeps its legal moves too, from `actions`."""
        self.state = State()
        self.actions = actions
        self.moves, self.ahead = self.actions.moves, self.actions.ahead
        self.most_tiles = deck_size + 1
        self.most_moves = most_moves
        self.tiles_taken = 0
        if not c.COMPILED:
            self.head = Head()
            self.rows = zeros(0)
        self.state.copy_from(example)
        self.row_size = 0
        self.row_size = (self.carry(0, t.TAPE_MEASURE, t.TAPE_MEASURE) | t.CACHE_LINE - 1) + 1

    def attach(self, buffer: Any, size: int) -> None:
        self.buffer = buffer
        if c.COMPILED:
            self.rows = pointers.chars(buffer, size * self.row_size)
        else:
            self.rows = zeros(size * self.row_size)

    def take(self, number: int) -> None:
        self.carry(number, t.TAPE_READ, t.TAPE_READ)
        self.tiles_taken = self.state.base.board.tile_count

    def put(self, number: int) -> int:
        """Returns how much of the row it fills, as the next does."""
        return self.carry(number, t.TAPE_WRITE, t.TAPE_WRITE)

    def put_back(self, number: int) -> int:
        """The game that was taken, some moves later."""
        has_grown = self.state.base.board.tile_count != self.tiles_taken
        if has_grown or self.state.rules & c.WITH_FERRIES:
            return self.put(number)
        return self.carry(number, t.TAPE_SKIP, t.TAPE_WRITE)

    def carry(self, number: int, way_of_layout: int, way: int) -> int:
        """The usual parts have a local head, which the compiler can keep in registers."""
        if not c.COMPILED:
            head = Head()
        self.ahead.fetch_more()
        start = number * self.row_size
        tape.seek(head, self.rows, start)
        tape.set_way(head, way_of_layout)
        packing.carry_layout(head, self.state.base.board, self.state.base.features, self.most_tiles)
        self.ahead.fetch_more()
        tape.set_way(head, way)
        packing.carry_rest(head, self.state, self.most_tiles)
        self.moves.count = tape.length(head, self.moves.count, self.most_moves)
        tape.items(head, self.moves.move, self.moves.count)
        tape.seek(self.head, self.rows, tape.place(head))
        tape.set_way(self.head, way)
        packing.carry_pieces(self.head, self.state)
        return tape.place(self.head) - start
