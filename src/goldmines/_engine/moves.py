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

    def sort(self) -> None:
        """Shell sort: quick on a few dozen moves, and still so on two thousand."""
        gap = self.count
        while gap > 1:
            gap = gap // 4 | 1
            for index in range(gap, self.count):
                move = self.move[index]
                place = index
                while place >= gap and self.move[place - gap] > move:
                    self.move[place] = self.move[place - gap]
                    place -= gap
                self.move[place] = move
