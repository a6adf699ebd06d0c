"""The rows that describe a position, as they are written."""

from ...._engine import codes as c
from ...._engine.native import zeros
from . import codes as n


class Rows:
    def __init__(self) -> None:
        self.count = 0
        self.column = 0
        if not c.COMPILED:
            self.draft = zeros(n.INPUTS)
            self.inputs = zeros(n.MAX_ROWS * n.INPUTS)
            self.kind = zeros(n.MAX_ROWS)
            self.player = zeros(n.MAX_ROWS)

    def put(self, amount: int) -> None:
        """Callers scale it so that most lie between 0 and 128."""
        self.draft[self.column] = amount
        self.column += 1

    def put_if(self, is_so: bool) -> None:
        self.put(n.YES * is_so)

    def add(self, column: int, amount: int) -> None:
        self.draft[column] += amount

    def skip(self, columns: int) -> None:
        self.column += columns

    def begin(self, column: int) -> None:
        for each in range(n.INPUTS):
            self.draft[each] = 0
        self.column = column

    def end(self, kind: int, player: int) -> None:
        """Where there are too many it is dropped, so that each player's own row has room."""
        first = self.count * n.INPUTS
        for column in range(n.INPUTS):
            self.inputs[first + column] = max(0, min(self.draft[column], n.MAX_INPUT))
        self.kind[self.count] = kind
        self.player[self.count] = player
        self.count += kind == n.PLAYER or self.count < n.MAX_ROWS - c.MAX_PLAYERS
