"""Counts up one feature: its tiles, what they show, who holds it and whether it is complete."""

from . import codes as c
from . import native, tiles
from .features import tile_of
from .ledger import Sum
from .native import zeros
from .table import Table


class Survey:
    def __init__(self) -> None:
        self.total = Sum()  # What the feature is worth, once it has been appraised.
        if not c.COMPILED:
            self.tile = zeros(c.MAX_TILES + 1)
            self.city = zeros(c.MAX_CITIES)
            self.bordering = zeros(c.MAX_SEGMENTS)
            self.held = zeros(c.MAX_FIGURES)
            self.seen = zeros(c.MAX_SEGMENTS)  # All zero between calls.
            self.strength = zeros(c.MAX_PLAYERS)

    def list_held(self, table: Table, fields: bool) -> int:
        """List in `held` each held field, or each other held feature, and return how many."""
        count = 0
        for figure in range(table.figures.count):
            feature = self.held[count] = table.features.root[table.figures.segment[figure]]
            is_field = table.features.kind[feature] == c.KIND_FIELD
            count += (is_field == fields) & (not self.seen[feature])
            self.seen[feature] = is_field == fields
        for index in range(count):
            self.seen[self.held[index]] = 0
        return count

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
        self.owners = self.owners_of(table, feature)

    def measure_block(self, table: Table) -> None:
        self.size = table.board.find_block(tile_of(self.feature))
        for index in range(self.size):
            self.tile[index] = table.board.block[index]

    def count_tiles(self, table: Table) -> None:
        """A tile counts once, however many of its segments belong to the feature."""
        segment = self.feature
        while True:
            tile = self.tile[self.size] = tile_of(segment)
            self.size += not self.seen[tile]
            self.seen[tile] = 1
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
        for index in range(self.list_bordering(table)):
            segment = self.bordering[index]
            first = tile_of(segment) * c.TILE_SEGMENTS
            borders = tiles.BORDERS[table.features.face[segment]]
            while borders:
                city = table.features.root[first + native.lowest_bit(borders)]
                borders &= borders - 1
                self.city[found] = city
                found += not self.seen[city]
                self.seen[city] = 1
        for index in range(found):
            self.seen[self.city[index]] = 0
            self.cities += table.features.open_ends[self.city[index]] == 0
        self.unfinished_cities = found - self.cities

    def list_bordering(self, table: Table) -> int:
        """List in `bordering` the field's segments that lie beside a city, and return how many."""
        count = 0
        segment = self.feature
        while True:
            self.bordering[count] = segment
            count += tiles.BORDERS[table.features.face[segment]] != 0
            segment = table.features.ring[segment]
            if segment == self.feature:
                return count

    def imagine_complete(self) -> None:
        """Have the next appraisal say what the feature would be worth if it were complete."""
        self.complete = True
        if self.kind >= c.KIND_MONASTERY:
            self.size = c.BLOCK

    def owners_of(self, table: Table, feature: int) -> int:
        """Whoever has the most followers owns a feature, and tied players all do. A bit each."""
        holders = table.features.holders[feature]
        return self.strongest(table, feature) if holders & (holders - 1) else holders

    def strongest(self, table: Table, feature: int) -> int:
        for player in range(table.players):
            self.strength[player] = 0
        most = 0
        for figure in range(table.figures.count):
            if table.features.root[table.figures.segment[figure]] == feature:
                holder = table.figures.player[figure]
                self.strength[holder] += table.figures.strength[table.figures.kind[figure]]
                most = max(most, self.strength[holder])
        owners = 0
        for player in range(table.players):
            owners |= (self.strength[player] == most) << player
        return owners
