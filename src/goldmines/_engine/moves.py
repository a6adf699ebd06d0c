"""A list of moves that needs no allocation."""

from . import codes as c
from .arrays import zeros


class Moves:
    def __init__(self) -> None:
        self.count = 0
        if not c.COMPILED:
            self.move = zeros(c.MAX_MOVES)

    def add(self, action: int, target: int, detail: int) -> None:
        self.move[self.count] = action << c.ACTION_SHIFT | target << c.TARGET_SHIFT | detail
        self.count += 1
