"""Counts up one feature: its tiles, what they show, who holds it and whether it is complete."""

from . import codes as c
from . import native, tiles
from .base_game import BaseGame
from .features import tile_of
from .ledger import Sum
from .native import zeros


class Census:
    def __init__(self) -> None:
        self.total = Sum()  # What the feature is worth, once it has been appraised.
        if not c.COMPILED:
            self.tile = zeros(c.MAX_TILES + 1)
            self.city = zeros(c.MAX_CITIES)
            self.bordering = zeros(c.MAX_SEGMENTS)
            self.held = zeros(c.MAX_FIGURES)
            self.seen = zeros(c.MAX_SEGMENTS)  # All zero between calls.
            self.strength = zeros(c.MAX_PLAYERS)

    def list_held(self, base: BaseGame, fields: bool) -> int:
        """List in `held` each held field, or each other held feature, and return how many."""
        count = 0
        for figure in range(base.figures.count):
            feature = self.held[count] = base.features.root[base.figures.segment[figure]]
            is_field = base.features.kind[feature] == c.KIND_FIELD
            count += (is_field == fields) & (not self.seen[feature])
            self.seen[feature] = is_field == fields
        for index in range(count):
            self.seen[self.held[index]] = 0
        return count

    def measure(self, base: BaseGame, feature: int) -> None:
        self.feature = feature
        self.kind = base.features.kind[feature]
        self.size = 0
        self.pennants = 0
        self.marks = 0
        self.cities = 0
        self.unfinished_cities = 0
        if self.kind >= c.KIND_MONASTERY:
            self.measure_block(base)
        elif self.kind == c.KIND_FIELD:
            self.count_cities(base)
        else:
            self.count_tiles(base)
        self.complete = base.is_complete(feature)
        self.owners = self.owners_of(base, feature)

    def measure_block(self, base: BaseGame) -> None:
        self.size = base.board.find_block(tile_of(self.feature))
        for index in range(self.size):
            self.tile[index] = base.board.block[index]

    def count_tiles(self, base: BaseGame) -> None:
        """A tile counts once, however many of its segments belong to the feature."""
        segment = self.feature
        while True:
            tile = self.tile[self.size] = tile_of(segment)
            self.size += not self.seen[tile]
            self.seen[tile] = 1
            marks = tiles.MARKS[base.features.face[segment]]
            self.marks |= marks
            self.pennants += marks & c.MARK_PENNANT != 0
            segment = base.features.ring[segment]
            if segment == self.feature:
                break
        for index in range(self.size):
            self.seen[self.tile[index]] = 0

    def count_cities(self, base: BaseGame) -> None:
        """A completed city counts once for a field, however often it borders it."""
        found = 0
        for index in range(self.list_bordering(base, self.feature)):
            segment = self.bordering[index]
            first = tile_of(segment) * c.TILE_SEGMENTS
            borders = tiles.BORDERS[base.features.face[segment]]
            while borders:
                city = base.features.root[first + native.lowest_bit(borders)]
                borders &= borders - 1
                self.city[found] = city
                found += not self.seen[city]
                self.seen[city] = 1
        for index in range(found):
            self.seen[self.city[index]] = 0
            self.cities += base.features.open_ends[self.city[index]] == 0
        self.unfinished_cities = found - self.cities

    def list_bordering(self, base: BaseGame, field: int) -> int:
        """List in `bordering` a field's segments that lie beside a city, and return how many."""
        count = 0
        segment = field
        while True:
            self.bordering[count] = segment
            count += tiles.BORDERS[base.features.face[segment]] != 0
            segment = base.features.ring[segment]
            if segment == field:
                return count

    def imagine_complete(self) -> None:
        """Have the next appraisal say what the feature would be worth if it were complete."""
        self.complete = True
        if self.kind >= c.KIND_MONASTERY:
            self.size = c.BLOCK

    def owners_of(self, base: BaseGame, feature: int) -> int:
        """Whoever has the most followers owns a feature, and tied players all do. A bit each."""
        holders = base.features.holders[feature]
        return self.strongest(base, feature) if holders & (holders - 1) else holders

    def strongest(self, base: BaseGame, feature: int) -> int:
        for player in range(base.players):
            self.strength[player] = 0
        most = 0
        for figure in range(base.figures.count):
            if base.features.root[base.figures.segment[figure]] == feature:
                holder = base.figures.player[figure]
                self.strength[holder] += base.figures.strength[base.figures.kind[figure]]
                most = max(most, self.strength[holder])
        owners = 0
        for player in range(base.players):
            owners |= (self.strength[player] == most) << player
        return owners
