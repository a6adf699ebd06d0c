"""Counts up one feature: its tiles, what they show, who holds it and whether it is complete."""

from . import codes as c
from . import tiles
from .arrays import zeros
from .ledger import Sum
from .table import Table


class Survey:
    def __init__(self) -> None:
        self.total = Sum()  # What the feature is worth, once it has been appraised.
        if not c.COMPILED:
            self.tile = zeros(c.MAX_TILES)
            self.city = zeros(c.MAX_CITIES)
            self.seen = zeros(c.MAX_SEGMENTS)  # All zero between calls.
            self.strength = zeros(c.MAX_PLAYERS)

    def measure(self, table: Table, feature: int) -> None:
        self.feature = feature
        self.kind = table.features.kind[feature]
        self.size = 0
        self.pennants = 0
        self.marks = 0
        self.cities = 0
        self.unfinished_cities = 0
        if self.kind >= c.KIND_MONASTERY:
            self.measure_block(table)
        elif self.kind == c.KIND_FIELD:
            self.count_cities(table)
        else:
            self.count_tiles(table)
        self.complete = table.is_complete(feature)
        self.find_owners(table)

    def measure_block(self, table: Table) -> None:
        self.size = table.board.find_block(self.feature // c.TILE_SEGMENTS)
        for index in range(self.size):
            self.tile[index] = table.board.block[index]

    def count_tiles(self, table: Table) -> None:
        """A tile counts once, however many of its segments belong to the feature."""
        segment = self.feature
        while True:
            tile = segment // c.TILE_SEGMENTS
            if not self.seen[tile]:
                self.seen[tile] = 1
                self.tile[self.size] = tile
                self.size += 1
            marks = tiles.MARKS[table.features.face[segment]]
            self.marks |= marks
            self.pennants += marks & c.MARK_PENNANT != 0
            segment = table.features.ring[segment]
            if segment == self.feature:
                break
        for index in range(self.size):
            self.seen[self.tile[index]] = 0

    def count_cities(self, table: Table) -> None:
        """A completed city counts once for a field, however often it borders it."""
        found = 0
        segment = self.feature
        while True:
            borders = tiles.BORDERS[table.features.face[segment]]
            beside = segment - segment % c.TILE_SEGMENTS
            while borders:
                if borders & 1:
                    city = table.features.root[beside]
                    self.city[found] = city
                    found += not self.seen[city]
                    self.seen[city] = 1
                borders >>= 1
                beside += 1
            segment = table.features.ring[segment]
            if segment == self.feature:
                break
        for index in range(found):
            self.seen[self.city[index]] = 0
            self.cities += table.features.open_ends[self.city[index]] == 0
        self.unfinished_cities = found - self.cities

    def imagine_complete(self) -> None:
        """Have the next appraisal say what the feature would be worth if it were complete."""
        self.complete = True
        if self.kind >= c.KIND_MONASTERY:
            self.size = c.BLOCK

    def find_owners(self, table: Table) -> None:
        """Whoever has the most followers owns the feature, and tied players all do."""
        self.owners = table.features.holders[self.feature]
        if self.owners & (self.owners - 1) == 0:  # Uncontested.
            return
        for player in range(table.players):
            self.strength[player] = 0
        most = 0
        for figure in range(table.figures.count):
            if table.features.root[table.figures.segment[figure]] == self.feature:
                holder = table.figures.player[figure]
                self.strength[holder] += table.figures.strength[table.figures.kind[figure]]
                most = max(most, self.strength[holder])
        for player in range(table.players):
            if self.strength[player] < most:
                self.owners &= ~(1 << player)
