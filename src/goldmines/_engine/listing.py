"""Hands the legal moves to Python, in order, without making an object for each."""

from collections.abc import Callable
from typing import Any

from . import choices, native
from . import codes as c
from .moves import Moves, action_of, detail_of, target_of
from .state import State


def slot_of(move: int) -> int:
    """Placements have the first half to themselves, and those of one cell lie together."""
    mixed = 4 * target_of(move) + detail_of(move) + c.MAX_SPOTS * action_of(move)
    return (mixed & c.PLACEMENT_SLOTS - 1) + c.PLACEMENT_SLOTS * (action_of(move) != c.DO_TILE)


class Lister:
    """`make` turns a move into the object that stands for it."""

    def __init__(self, make: Callable[[int], Any]) -> None:
        self.make = make
        self.idle: Moves | None = None
        self.made: list[Any] = [None] * c.LISTER_SLOTS
        self.made_for = [c.NONE] * c.LISTER_SLOTS

    def legal_moves(self, state: State) -> list[Any]:
        if not c.COMPILED:  # Only compiled code takes `idle` or fills a slot safely from threads.
            moves = Moves()
            choices.list_in_order(state, moves)
            return [self.make(moves.move[index]) for index in range(moves.count)]
        moves = Moves() if self.idle is None else self.idle
        self.idle = None
        choices.list_in_order(state, moves)
        listed = native.unfilled_list(moves.count)
        for index in range(moves.count):
            native.copy_item(self.made, self.slot_with(moves.move[index]), listed, index)
        self.idle = moves
        return listed

    def slot_with(self, move: int) -> int:
        slot = slot_of(move)
        if native.rarely(self.made_for[slot] != move):
            self.made[slot] = self.make(move)
            self.made_for[slot] = move
        return slot
