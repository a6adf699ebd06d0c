"""What lies ahead of each open feature, whoever holds it. It is worked out once for each tile."""

from ...._engine import codes as c
from ...._engine import keys, native
from ...._engine.base_game import BaseGame
from ...._engine.board import ports_met
from ...._engine.census import Census
from ...._engine.features import tile_of
from ...._engine.native import zeros
from .. import codes as t
from ..frontier import Frontier
from . import codes as n
from .gaps import Gaps, side_with
from .pairs import Pairs


class Outlook:
    def __init__(self, frontier: Frontier) -> None:
        self.frontier = frontier
        self.gaps = Gaps(frontier)
        self.pairs = Pairs()
        self.census = Census()
        self.scanned = 0  # The frontier's scan that this follows.
        self.open_count = 0
        if not c.COMPILED:
            self.open = zeros(c.MAX_SEGMENTS)  # The features that touch an opening.
            self.city_count = zeros(2)  # Those given a bit: complete ones, and unfinished ones.
            self.unfinished_city = zeros(n.CITY_BITS)
            # For each opening, the features that run into it
            self.met_count = zeros(c.MAX_OPENINGS)
            self.met = zeros(c.MAX_OPENINGS * c.PORTS)
            self.met_port = zeros(c.PORTS)
            # For each feature
            self.begun_in = zeros(c.MAX_SEGMENTS)
            self.last_opening = zeros(c.MAX_SEGMENTS)
            self.facts = zeros(c.MAX_SEGMENTS * n.FACTS)
            self.counted_in = zeros(c.MAX_SEGMENTS)
            self.place = zeros(c.MAX_SEGMENTS)  # Of a city's bit. On a large board some share one.
            self.complete_bits = zeros(c.MAX_SEGMENTS)
            self.unfinished_bits = zeros(c.MAX_SEGMENTS)

    def fact(self, feature: int, which: int) -> int:
        return self.facts[feature * n.FACTS + which]

    def follow_frontier(self, base: BaseGame) -> None:
        if self.scanned == self.frontier.first_visit:
            return
        self.scanned = self.frontier.first_visit
        self.open_count = self.city_count[0] = self.city_count[1] = 0
        self.gaps.scan(base)
        self.pairs.clear()
        for opening in range(base.board.open_count):
            self.visit(base, opening)
        for opening in range(base.board.open_count):
            for side in range(c.EAST, c.SOUTH + 1):
                other = self.gaps.neighbour[opening * 4 + side]
                if other != c.NONE and self.met_count[opening] and self.met_count[other]:
                    self.find_near_pairs(base, opening, other)

    def visit(self, base: BaseGame, opening: int) -> None:
        refused = base.board.refused[opening]
        ports = ports_met(refused)
        first = opening * c.PORTS
        count = 0
        while ports:
            port = native.lowest_bit(ports)
            ports &= ports - 1
            feature = base.features.root[base.board.segment_facing(opening, port)]
            if self.begun_in[feature] != self.scanned:
                self.begin(feature)
                self.open[self.open_count] = feature
                self.open_count += 1
            elif self.last_opening[feature] == opening:
                continue
            self.last_opening[feature] = opening
            if base.features.kind[feature] == c.KIND_FIELD:
                self.note_field_gap(feature, opening, refused)
            else:
                self.note_gap(feature, opening, base.features.kind[feature])
            self.met[first + count] = feature
            self.met_port[count] = port
            count += 1
        if not self.gaps.fact(opening, n.GAP_FITTING):
            count = 0
        for one in range(1, count):
            for other in range(one):
                self.find_join(base, opening, one, other)
        kept = 0
        for index in range(count):
            feature = self.met[first + kept] = self.met[first + index]
            kept += self.frontier.may_be_held(base, feature)
        self.met_count[opening] = kept

    def begin(self, feature: int) -> None:
        self.begun_in[feature] = self.scanned
        at = feature * n.FACTS
        for fact in range(n.FACTS):
            self.facts[at + fact] = 0
        self.facts[at + n.HARDEST] = self.facts[at + n.SECOND_HARDEST] = c.NONE
        self.facts[at + n.FITTING] = self.facts[at + n.CLOSING] = self.facts[at + n.SOON] = n.SURE

    def closers(self, opening: int, kind: int) -> int:
        """For a monastery, any tile that fits."""
        return self.gaps.fact(
            opening, n.GAP_CLOSING + kind if kind <= c.KIND_CITY else n.GAP_FITTING
        )

    def ease(self, opening: int, kind: int) -> int:
        if opening == c.NONE:
            return 4 * c.MAX_DECK
        return self.gaps.fact(opening, n.GAP_FITTING) + 2 * self.closers(opening, kind)

    def note_gap(self, feature: int, opening: int, kind: int) -> None:
        at = feature * n.FACTS
        fitting, closing = self.gaps.fact(opening, n.GAP_FITTING), self.closers(opening, kind)
        self.facts[at + n.CELLS] += 1
        self.facts[at + n.LIVE_CELLS] += fitting != 0
        self.scale(at + n.FITTING, self.gaps.ever[fitting])
        self.scale(at + n.CLOSING, self.gaps.ever[closing])
        self.scale(at + n.SOON, self.gaps.soon[closing])
        self.facts[at + n.ROOM] += self.gaps.next[fitting] >> 1
        self.facts[at + n.NEAR] += self.gaps.fact(opening, n.GAP_NEAR)
        self.facts[at + n.FAR] += self.gaps.fact(opening, n.GAP_FAR)
        self.facts[at + n.KILLING] += self.gaps.fact(opening, n.GAP_KILLING) >> 1
        self.facts[at + n.HARM] += self.gaps.fact(opening, n.GAP_WORST_HARM) >> 1
        if kind <= c.KIND_CITY:
            self.facts[at + n.INVADING] += self.gaps.fact(opening, n.GAP_INVADING + kind) >> 2
        ease = self.ease(opening, kind)
        if ease < self.ease(self.facts[at + n.HARDEST], kind):
            self.facts[at + n.SECOND_HARDEST] = self.facts[at + n.HARDEST]
            self.facts[at + n.HARDEST] = opening
        elif ease < self.ease(self.facts[at + n.SECOND_HARDEST], kind):
            self.facts[at + n.SECOND_HARDEST] = opening

    def scale(self, at: int, chance: int) -> None:
        self.facts[at] = self.facts[at] * chance >> n.SURE_BITS

    def note_field_gap(self, feature: int, opening: int, refused: int) -> None:
        at = feature * n.FACTS
        fitting = self.gaps.fact(opening, n.GAP_FITTING)
        odds = self.gaps.soon[fitting] >> 3
        self.facts[at + n.CELLS] += 1
        self.facts[at + n.LIVE_CELLS] += fitting != 0
        self.facts[at + n.ROOM] += odds
        self.facts[at + n.NEAR] += odds * self.gaps.fact(opening, n.GAP_NEAR)
        self.facts[at + n.FAR] += odds * self.gaps.fact(opening, n.GAP_FAR)
        self.facts[at + n.CITY_EDGES] += odds * (side_with(refused, c.KIND_CITY) != c.NONE)

    def find_join(self, base: BaseGame, opening: int, one: int, other: int) -> None:
        first, second = self.met[opening * c.PORTS + one], self.met[opening * c.PORTS + other]
        if base.features.kind[first] != base.features.kind[second]:
            return
        if self.frontier.may_be_held(base, first) | self.frontier.may_be_held(base, second):
            question = t.ASK_JOINING + self.met_port[one] * c.PORTS + self.met_port[other]
            joiners = self.frontier.bag.count(base.board.refused[opening], question)
            if joiners:
                self.pairs.add_join(first, second, opening, joiners)

    def find_near_pairs(self, base: BaseGame, opening: int, other: int) -> None:
        nearness = self.gaps.soon[self.gaps.fact(opening, n.GAP_FITTING)]
        nearness = nearness * self.gaps.soon[self.gaps.fact(other, n.GAP_FITTING)] >> n.SURE_BITS
        for here in range(opening * c.PORTS, opening * c.PORTS + self.met_count[opening]):
            for there in range(other * c.PORTS, other * c.PORTS + self.met_count[other]):
                first, second = self.met[here], self.met[there]
                if (first != second) & (base.features.kind[first] == base.features.kind[second]):
                    self.pairs.add_nearness(first, second, nearness)

    def look_at(self, base: BaseGame, feature: int) -> None:
        """Add what the openings alone do not tell: a field's cities, or a monastery's cells."""
        kind = base.features.kind[feature]
        if self.begun_in[feature] != self.scanned:
            self.begin(feature)
            if kind >= c.KIND_MONASTERY:
                self.scan_block(base, feature)
        if kind == c.KIND_FIELD and self.counted_in[feature] != self.scanned:
            self.count_cities(base, feature)

    def scan_block(self, base: BaseGame, monastery: int) -> None:
        middle = base.board.key_of_tile(tile_of(monastery))
        for place in range(c.BLOCK):
            opening = base.board.opening_at(keys.in_block(middle, place))
            if opening != c.NONE:
                self.note_gap(monastery, opening, c.KIND_MONASTERY)

    def count_cities(self, base: BaseGame, field: int) -> None:
        self.counted_in[field] = self.scanned
        self.census.feature = field
        self.census.cities = self.census.unfinished_cities = 0
        self.census.count_cities(base)
        self.facts[field * n.FACTS + n.CITIES] = self.census.cities
        self.complete_bits[field] = self.unfinished_bits[field] = 0
        for index in range(self.census.cities + self.census.unfinished_cities):
            city = self.census.city[index]
            if not base.features.open_ends[city]:
                self.complete_bits[field] |= self.bit_of(city, False)
            elif self.fact(city, n.LIVE_CELLS) == self.fact(city, n.CELLS):
                self.unfinished_bits[field] |= self.bit_of(city, True)
                self.facts[field * n.FACTS + n.UNFINISHED_CITIES] += 1

    def bit_of(self, city: int, is_unfinished: bool) -> int:
        if self.counted_in[city] != self.scanned:
            self.counted_in[city] = self.scanned
            self.place[city] = self.city_count[is_unfinished] % n.CITY_BITS
            self.city_count[is_unfinished] += 1
            if is_unfinished:
                self.unfinished_city[self.place[city]] = city
        return 1 << self.place[city]
