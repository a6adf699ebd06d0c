"""Looks round the empty cells: what can still be finished, and what one tile could join."""

from ..._engine import codes as c
from ..._engine import keys, native
from ..._engine.base_game import BaseGame
from ..._engine.board import ports_met
from ..._engine.features import tile_of
from ..._engine.native import real_zeros, zeros
from . import codes as t
from .bag import Bag


class Frontier:
    def __init__(self) -> None:
        self.bag = Bag()
        self.visit = 0
        if not c.COMPILED:
            self.ever = real_zeros(c.MAX_DECK + 1)  # The chance of drawing one of so many tiles.
            self.soon = real_zeros(c.MAX_DECK + 1)  # Roughly, that of doing so in a few turns.
            self.seen = zeros(c.MAX_SEGMENTS)  # For each feature, the last visit that met it.
            self.on_last_tile = zeros(c.MAX_SEGMENTS)  # The first visit of the scan that saw so.
            self.cells = zeros(c.MAX_SEGMENTS)
            self.closers = zeros(c.MAX_SEGMENTS)  # The tiles that end it in the cell last met.
            self.chance = real_zeros(c.MAX_SEGMENTS * t.CHANCES)
            self.held = zeros(c.PORTS)  # The features, held or soon to be, at the present cell.
            self.held_port = zeros(c.PORTS)
            self.join_first = zeros(t.MAX_JOINS)
            self.join_second = zeros(t.MAX_JOINS)
            self.join_tiles = zeros(t.MAX_JOINS)

    def count_tiles(self, base: BaseGame) -> None:
        """Call this after each draw."""
        self.bag.fill(base.deck)
        never = 1.0
        for count in range(self.bag.size + 1):
            self.ever[count] = 1 - never
            self.soon[count] = count / (count + 0.25 * self.bag.size + 0.01)
            never *= 1 - 1.0 / base.players

    def scan(self, base: BaseGame) -> None:
        """Call this after each tile. It holds whatever figure is then placed."""
        self.first_visit = self.visit + 1
        for segment in range(base.last_tile() * c.TILE_SEGMENTS, base.features.segment_count):
            self.on_last_tile[base.features.root[segment]] = self.first_visit
        self.join_count = 0
        for opening in range(base.board.open_count):
            self.visit += 1
            self.held_count = 0
            refused = base.board.refused[opening]
            ports = ports_met(refused)
            while ports:
                self.look_across(base, opening, native.lowest_bit(ports))
                ports &= ports - 1
            if self.held_count > 1:
                self.find_joins(base, refused)

    def look_across(self, base: BaseGame, opening: int, port: int) -> None:
        feature = base.features.root[base.board.segment_facing(opening, port)]
        if self.meet(base, feature, port) and self.chances_matter(base, feature):
            is_city = base.features.kind[feature] == c.KIND_CITY
            question = t.ASK_CLOSING_CITY if is_city else t.ASK_CLOSING_ROAD
            self.needs(feature, base.board.refused[opening], question)

    def meet(self, base: BaseGame, feature: int, port: int) -> bool:
        """Note that a feature runs into the present cell, and say whether that is news."""
        if self.seen[feature] == self.visit:
            return False
        if self.seen[feature] < self.first_visit:
            self.begin(feature)
        self.seen[feature] = self.visit
        self.cells[feature] += 1
        self.held[self.held_count] = feature
        self.held_port[self.held_count] = port
        self.held_count += self.may_be_held(base, feature)
        return True

    def may_be_held(self, base: BaseGame, feature: int) -> bool:
        is_open_to_a_figure = self.on_last_tile[feature] == self.first_visit
        return (base.features.holders[feature] != 0) | is_open_to_a_figure

    def chances_matter(self, base: BaseGame, feature: int) -> bool:
        """Any city may come to count for a field."""
        kind = base.features.kind[feature]
        return (kind == c.KIND_CITY) | (kind == c.KIND_ROAD) & self.may_be_held(base, feature)

    def begin(self, feature: int) -> None:
        self.cells[feature] = 0
        for guess in range(t.CHANCES):
            self.chance[feature * t.CHANCES + guess] = 1.0

    def needs(self, feature: int, refused: int, question: int) -> None:
        """The feature is complete only once a cell that refuses these edges is filled."""
        fitting = self.bag.count(refused, t.ASK_FITTING)
        closing = self.closers[feature] = self.bag.count(refused, question)
        chances = feature * t.CHANCES
        self.chance[chances + t.CHANCE_ALIVE] *= fitting > 0
        self.chance[chances + t.CHANCE_FITTING] *= self.ever[fitting]
        self.chance[chances + t.CHANCE_CLOSING] *= self.ever[closing]
        self.chance[chances + t.CHANCE_SOON] *= self.soon[closing]

    def scan_block(self, base: BaseGame, monastery: int) -> None:
        self.begin(monastery)
        self.cells[monastery] = base.features.open_ends[monastery]
        middle = base.board.key_of_tile(tile_of(monastery))
        for place in range(c.BLOCK):
            opening = base.board.opening_at(keys.in_block(middle, place))
            if opening != c.NONE:
                self.needs(monastery, base.board.refused[opening], t.ASK_FITTING)
        # For a block, filling and closing are one, so that guess weighs the hardest cells twice.
        chances = monastery * t.CHANCES
        self.chance[chances + t.CHANCE_CLOSING] *= self.chance[chances + t.CHANCE_SOON]

    def open_cells(self, feature: int) -> int:
        return self.cells[feature] if self.seen[feature] >= self.first_visit else 0

    def find_joins(self, base: BaseGame, refused: int) -> None:
        for one in range(self.held_count):
            for other in range(one):
                if base.features.kind[self.held[one]] == base.features.kind[self.held[other]]:
                    ports = self.held_port[one] * c.PORTS + self.held_port[other]
                    joiners = self.bag.count(refused, t.ASK_JOINING + ports)
                    if joiners:
                        self.add_join(self.held[one], self.held[other], joiners)

    def add_join(self, one: int, other: int, joiners: int) -> None:
        first, second = min(one, other), max(one, other)
        for join in range(self.join_count):
            if self.join_first[join] == first and self.join_second[join] == second:
                self.join_tiles[join] = min(self.join_tiles[join] + joiners, self.bag.size)
                return
        if self.join_count < t.MAX_JOINS:
            self.join_first[self.join_count] = first
            self.join_second[self.join_count] = second
            self.join_tiles[self.join_count] = joiners
            self.join_count += 1
