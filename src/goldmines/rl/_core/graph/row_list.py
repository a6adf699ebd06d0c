"""A table of integers that grows by a row at a time."""

from array import array
from typing import Any

from ...._engine import native
from .. import pointers

FIRST_ROWS = 64


class RowList:
    def __init__(self, width: int) -> None:
        self.width = width
        self.count = 0
        self.room = FIRST_ROWS
        self.buffer = array("i", [0]) * (self.room * width)
        self.items = pointers.ints(self.buffer, self.room * width)

    def add(self, game: int) -> int:
        """A row of zeros after its game's number. Returns the row's."""
        if self.count == self.room:
            self.room *= 2
            self.buffer = self.buffer * 2
            self.items = pointers.ints(self.buffer, self.room * self.width)
        row = self.count
        self.count += 1
        for column in range(self.width):
            self.put(row, column, 0)
        self.put(row, 0, game)
        return row

    def get(self, row: int, column: int) -> int:
        value: int = self.items[row * self.width + column]
        return value

    def put(self, row: int, column: int, value: int) -> None:
        self.items[row * self.width + column] = value

    def increase(self, row: int, column: int, amount: int) -> None:
        self.put(row, column, self.get(row, column) + amount)

    def find(self, first: int, column: int, value: int) -> int:
        """Among the rows from `first` on. It is `count` if none has the value."""
        row = first
        while row < self.count and self.get(row, column) != value:
            row += 1
        return row

    def sort_from(self, first: int) -> None:
        """By insertion, since they are few. The row after the last is working space."""
        spare = self.add(0)
        self.count -= 1
        for unsorted in range(first + 1, self.count):
            self.copy_row(unsorted, spare)
            row = unsorted
            while row > first and self.is_before(spare, row - 1):
                self.copy_row(row - 1, row)
                row -= 1
            self.copy_row(spare, row)

    def copy_row(self, source: int, target: int) -> None:
        width = self.width
        native.copy_range(width, self.items, source * width, self.items, target * width)

    def is_before(self, row: int, other: int) -> bool:
        for column in range(self.width):
            if self.get(row, column) != self.get(other, column):
                return self.get(row, column) < self.get(other, column)
        return False

    def used(self) -> Any:
        """A view of the rows, which lasts until the next change."""
        return memoryview(self.buffer)[: self.count * self.width]
