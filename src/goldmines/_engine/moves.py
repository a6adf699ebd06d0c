"""Moves packed into integers (see `codes`), and a list of them that needs no allocation."""

from . import codes as c
from . import native
from .native import zeros


def packed(action: int, target: int, detail: int) -> int:
    return action << c.ACTION_SHIFT | target << c.TARGET_SHIFT | detail


def action_of(move: int) -> int:
    return move >> c.ACTION_SHIFT


def target_of(move: int) -> int:
    return move >> c.TARGET_SHIFT & c.TARGET_MASK


def detail_of(move: int) -> int:
    return move & c.DETAIL_MASK


class Moves:
    def __init__(self) -> None:
        self.count = 0
        if not c.COMPILED:
            self.move = zeros(c.MAX_MOVES)
            self.unsorted = zeros(c.FEW_MOVES)

    def add(self, action: int, target: int, detail: int) -> None:
        self.add_if(True, action, target, detail)

    def add_if(self, is_legal: bool, action: int, target: int, detail: int) -> None:
        """It always writes, which is quicker than a branch that cannot be predicted."""
        self.move[self.count] = packed(action, target, detail)
        self.count += is_legal

    def add_once(self, move: int) -> None:
        """Unless it is there already."""
        index = self.count - 1
        while index >= 0 and self.move[index] != move:
            index -= 1
        self.move[self.count] = move
        self.count += index < 0

    def spread(self, rotations: int) -> None:
        """Each placement's detail is a bit for each rotation. Make it a move for each of these."""
        first, count = c.MAX_MOVES - self.count, 0
        native.copy_range(self.count, self.move, 0, self.move, first)
        for index in range(first, c.MAX_MOVES):
            move = self.move[index]
            for turns in range(4):
                self.move[count] = move - detail_of(move) + turns
                count += (move & rotations) >> turns & 1
        self.count = count

    def sort(self) -> None:
        if self.count > c.FEW_MOVES:
            self.shell_sort()
        elif self.count > 1:
            native.copy_first(self.count, self.move, self.unsorted)
            native.sort_by_counting(self.count, self.unsorted, self.move)

    def shell_sort(self) -> None:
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
