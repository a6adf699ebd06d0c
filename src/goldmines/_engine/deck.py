"""The tiles in the order they are drawn."""

from . import codes as c
from . import native, tiles
from .native import zeros
from .rng import Rng


class Deck:
    def __init__(self) -> None:
        self.size = 0
        self.drawn = 0
        if not c.COMPILED:
            self.order = zeros(c.MAX_DECK)
            self.starts = zeros(c.MAX_TYPES + 1)
            self.unsorted = zeros(c.MAX_DECK)

    def copy_from(self, other: "Deck") -> None:
        self.size = other.size
        self.drawn = other.drawn
        native.copy_first(self.size, other.order, self.order)

    def draw(self) -> int:
        self.drawn += 1
        return self.order[self.drawn - 1]

    def find(self, tile_type: int) -> int:
        """Where the first undrawn tile of a type lies, or NONE."""
        for position in range(self.drawn, self.size):
            if self.order[position] == tile_type:
                return position
        return c.NONE

    def bring_to_top(self, tile_type: int) -> None:
        """Make this type the next draw, and leave the others in their order."""
        for position in range(self.find(tile_type), self.drawn, -1):
            self.order[position] = self.order[position - 1]
        self.order[self.drawn] = tile_type

    def is_sorted(self) -> bool:
        """As the bag of a game with manual draw is."""
        descents = 0
        for position in range(self.drawn + 1, self.size):
            descents += self.order[position] < self.order[position - 1]
        return descents == 0

    def sort(self) -> None:
        """Put the undrawn tiles in an order that says nothing of the one they had."""
        if self.is_sorted():
            return
        for tile_type in range(c.MAX_TYPES + 1):
            self.starts[tile_type] = 0
        for position in range(self.drawn, self.size):
            self.starts[self.order[position] + 1] += 1
        start = self.drawn
        for tile_type in range(c.MAX_TYPES):
            start += self.starts[tile_type]
            self.starts[tile_type] = start
        native.copy_first(self.size, self.order, self.unsorted)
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
            self.swap(position, other)

    def swap(self, position: int, other: int) -> None:
        self.order[position], self.order[other] = self.order[other], self.order[position]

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
