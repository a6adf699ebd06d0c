"""The points, the sums that give them, and the log of what happened."""

from . import codes as c
from . import native
from .native import zeros


class Sum:
    """Points being added up, term by term."""

    def __init__(self) -> None:
        self.clear()
        if not c.COMPILED:
            self.name = zeros(c.MAX_TERMS)
            self.count = zeros(c.MAX_TERMS)
            self.each = zeros(c.MAX_TERMS)

    def clear(self) -> None:
        self.terms = 0
        self.points = 0

    def set(self, name: int, count: int, each: int) -> None:
        """Make it a sum of one term."""
        self.clear()
        self.add(name, count, each)

    def add(self, name: int, count: int, each: int) -> None:
        self.name[self.terms] = name
        self.count[self.terms] = count
        self.each[self.terms] = each
        self.terms += 1
        self.points += count * each


class Ledger:
    def __init__(self) -> None:
        self.logging = False
        self.log = bytearray()  # Four C integers for each entry.
        if not c.COMPILED:
            self.scores = zeros(c.MAX_PLAYERS)
            self.breakdown = zeros(c.CATEGORIES * c.MAX_PLAYERS)

    def copy_from(self, other: "Ledger") -> None:
        """Copy the points. A state that only looks ahead keeps no log."""
        self.scores[:] = other.scores
        self.breakdown[:] = other.breakdown

    def award(self, player: int, category: int, total: Sum, feature: int) -> None:
        self.scores[player] += total.points
        self.breakdown[category * c.MAX_PLAYERS + player] += total.points
        if self.logging:
            for term in range(total.terms):
                self.write(c.LOG_TERM, total.name[term], total.count[term], total.each[term])
            self.write(c.LOG_SCORE, player, category, feature)

    def note(self, entry: int, player: int, what: int, where: int) -> None:
        if self.logging:
            self.write(entry, player, what, where)

    def write(self, entry: int, player: int, what: int, where: int) -> None:
        native.append_four(self.log, entry, player, what, where)
