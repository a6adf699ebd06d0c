"""The tiles in the order they are drawn."""

from . import codes as c
from . import tiles
from .native import zeros
from .rng import Rng


class Deck:
    def __init__(self) -> None:
        self.size = 0
        self.drawn = 0
        if not c.COMPILED:
            self.order = zeros(c.MAX_DECK)
            self.starts = zeros(c.MAX_KINDS + 1)
            self.unsorted = zeros(c.MAX_DECK)

    def load(self, other: "Deck") -> None:
        self.size = other.size
        self.drawn = other.drawn
        self.order[:] = other.order

    def draw(self) -> int:
        self.drawn += 1
        return self.order[self.drawn - 1]

    def find(self, kind: int) -> int:
        """Where the first undrawn tile of a kind lies, or NONE."""
        for position in range(self.drawn, self.size):
            if self.order[position] == kind:
                return position
        return c.NONE

    def bring_to_top(self, kind: int) -> None:
        """Make this kind the next draw, and leave the others in their order."""
        for position in range(self.find(kind), self.drawn, -1):
            self.order[position] = self.order[position - 1]
        self.order[self.drawn] = kind

    def sort(self) -> None:
        """Put the undrawn tiles in an order that says nothing of the one they had."""
        for kind in range(c.MAX_KINDS + 1):
            self.starts[kind] = 0
        for position in range(self.drawn, self.size):
            self.starts[self.order[position] + 1] += 1
        start = self.drawn
        for kind in range(c.MAX_KINDS):
            start += self.starts[kind]
            self.starts[kind] = start
        self.unsorted[:] = self.order
        for position in range(self.drawn, self.size):
            tile = self.unsorted[position]
            self.order[self.starts[tile]] = tile
            self.starts[tile] += 1

    def shuffle(self, rng: Rng) -> None:
        """What a seed gives here must never change."""
        self.fisher_yates(rng, False)

    def shuffle_quickly(self, rng: Rng) -> None:
        self.fisher_yates(rng, True)

    def fisher_yates(self, rng: Rng, quickly: bool) -> None:
        """Sort the undrawn tiles, then shuffle each pile in turn, from its top down."""
        self.sort()
        pile_end = self.drawn
        for position in range(self.drawn, self.size):
            if position == pile_end:
                pile_end = self.end_of_pile(position)
            left = pile_end - position
            other = position + (rng.quickly_below(left) if quickly else rng.below(left))
            tile = self.order[other]
            self.order[other] = self.order[position]
            self.order[position] = tile

    def cut(self, count: int) -> None:
        """Move so many tiles from the top of the first pile to its bottom."""
        if self.drawn < self.size:
            size = self.end_of_pile(self.drawn) - self.drawn
            self.unsorted[:] = self.order
            for place in range(size):
                self.order[self.drawn + place] = self.unsorted[self.drawn + (place + count) % size]

    def end_of_pile(self, position: int) -> int:
        pile = tiles.PILE[self.order[position]]
        if pile == c.PILE_LAND:
            return self.size
        while position < self.size and tiles.PILE[self.order[position]] == pile:
            position += 1
        return position
