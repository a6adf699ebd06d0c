"""Hands the legal moves to Python, in order, without making an object for each."""

from collections.abc import Callable
from typing import Any

from . import choices
from . import codes as c
from .moves import Moves
from .native import zeros
from .state import State


class Lister:
    """`make` turns a move into the object that stands for it."""

    def __init__(self, make: Callable[[int], Any]) -> None:
        self.make = make
        self.spare: list[Moves] = []  # Each thread pops its own.
        self.made: list[Any] = [None] * c.LISTER_SLOTS
        if not c.COMPILED:
            self.made_for = zeros(c.LISTER_SLOTS)

    def legal_moves(self, state: State) -> list[Any]:
        try:
            moves = self.spare.pop()
        except IndexError:
            moves = Moves()
        choices.list_moves(state, moves)
        moves.sort()
        listed = [None] * moves.count
        for index in range(moves.count):
            listed[index] = self.object_for(moves.move[index])
        self.spare.append(moves)
        return listed

    def object_for(self, move: int) -> Any:
        if not c.COMPILED:  # Only compiled code fills a slot in one step, safe from other threads.
            return self.make(move)
        slot = move % c.LISTER_SLOTS
        if self.made_for[slot] != move or self.made[slot] is None:
            self.made[slot] = self.make(move)
            self.made_for[slot] = move
        return self.made[slot]
