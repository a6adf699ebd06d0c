"""The figures that players have in hand and on the board.

Figures on the board are listed in the order placed.
"""

from . import codes as c
from .native import zeros


class Figures:
    def __init__(self) -> None:
        self.count = 0
        if not c.COMPILED:
            self.kind = zeros(c.MAX_FIGURES)
            self.player = zeros(c.MAX_FIGURES)
            self.segment = zeros(c.MAX_FIGURES)
            self.supply = zeros(c.MAX_PLAYERS * c.SUPPLY_SLOTS)
            self.in_hand = zeros(c.MAX_PLAYERS)  # A bit for each kind that a player can place.
            self.strength = zeros(c.SUPPLY_SLOTS)  # What each kind counts for in a majority.

    def copy_from(self, other: "Figures") -> None:
        self.count = other.count
        self.kind[:] = other.kind
        self.player[:] = other.player
        self.segment[:] = other.segment
        self.supply[:] = other.supply
        self.in_hand[:] = other.in_hand
        self.strength[:] = other.strength

    def provide(self, kind: int, count: int, strength: int) -> None:
        """Give every player figures of a kind."""
        self.strength[kind] = strength
        for player in range(c.MAX_PLAYERS):
            self.restock(player, kind, count)

    def restock(self, player: int, kind: int, change: int) -> None:
        self.supply[player * c.SUPPLY_SLOTS + kind] += change
        self.in_hand[player] &= ~(1 << kind)
        self.in_hand[player] |= (self.supply[player * c.SUPPLY_SLOTS + kind] > 0) << kind

    def put(self, player: int, kind: int, segment: int) -> None:
        self.restock(player, kind, -1)
        self.kind[self.count] = kind
        self.player[self.count] = player
        self.segment[self.count] = segment
        self.count += 1

    def take_back(self, figure: int) -> None:
        """Return a figure to its owner. Those placed after it move up the list."""
        self.restock(self.player[figure], self.kind[figure], 1)
        self.count -= 1
        for later in range(figure, self.count):
            self.kind[later] = self.kind[later + 1]
            self.player[later] = self.player[later + 1]
            self.segment[later] = self.segment[later + 1]

    def find(self, player: int, kind: int) -> int:
        """Where in the list a player's figure of this kind is, or NONE if it is in hand."""
        if not self.in_hand[player] >> kind & 1:
            for figure in range(self.count):
                if (self.kind[figure] == kind) & (self.player[figure] == player):
                    return figure
        return c.NONE

    def segment_of(self, player: int, kind: int) -> int:
        figure = self.find(player, kind)
        return c.NONE if figure == c.NONE else self.segment[figure]
