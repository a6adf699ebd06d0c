"""Counts the undrawn tiles that could fill an empty cell. It never learns their order."""

from ..._engine import codes as c
from ..._engine import native, tiles
from ..._engine.deck import Deck
from ..._engine.native import zeros
from . import codes as t


def closes(shape: int, refused: int, feature: int) -> bool:
    """Whether the roads, or cities, that run into the cell all end there."""
    arriving = 0
    leaving = 0
    for side in range(4):
        if tiles.EDGE_KIND[shape * 4 + side] == feature:
            if refused >> 4 * side & 15:
                arriving |= 1 << tiles.on_side(shape, side)
            else:
                leaving |= 1 << tiles.on_side(shape, side)
    return arriving & leaving == 0


def answers(shape: int, refused: int, question: int) -> bool:
    if question < t.ASK_FITTING:
        return closes(
            shape, refused, c.KIND_CITY if question == t.ASK_CLOSING_CITY else c.KIND_ROAD
        )
    if question == t.ASK_FITTING:
        return True
    ports = question - t.ASK_JOINING
    first = shape * c.PORTS
    return tiles.ON_PORT[first + ports // c.PORTS] == tiles.ON_PORT[first + ports % c.PORTS]


class Bag:
    def __init__(self) -> None:
        self.fillings = 0
        self.size = 0
        self.gold_tiles = self.monasteries = 0
        self.type_count = 0
        if not c.COMPILED:
            self.copies = zeros(c.MAX_TYPES)
            self.types = zeros(c.MAX_TYPES)
            self.marked = zeros(t.MARK_BITS)
            self.asked = zeros(t.MEMO_SLOTS)
            self.answer = zeros(t.MEMO_SLOTS)
            self.mask_asked = zeros(t.MASK_SLOTS)
            # Sets of tile types
            self.present = zeros(t.MASK_WORDS)
            self.tried = zeros(t.MASK_SLOTS * t.MASK_WORDS)
            self.will_do = zeros(t.MASK_SLOTS * t.MASK_WORDS)

    def fill(self, deck: Deck) -> None:
        self.fillings += 1
        self.size = deck.size - deck.drawn
        self.gold_tiles = self.monasteries = 0
        self.type_count = 0
        for tile_type in range(c.MAX_TYPES):
            self.copies[tile_type] = 0
        for word in range(t.MASK_WORDS):
            self.present[word] = 0
        for position in range(deck.drawn, deck.size):
            self.copies[deck.order[position]] += 1
        for tile_type in range(c.MAX_TYPES):
            if self.copies[tile_type]:
                self.types[self.type_count] = tile_type
                self.type_count += 1
                bit = 1
                self.present[tile_type >> 5] |= bit << (tile_type & 31)
                if tiles.TILE_MARKS[tile_type] & c.MARK_GOLD:
                    self.gold_tiles += self.copies[tile_type]
                if tiles.BLOCKS[tile_type]:
                    self.monasteries += self.copies[tile_type]
        for slot in range(t.MEMO_SLOTS):
            self.asked[slot] = 0

    def count_marks(self) -> None:
        """After `fill`, for `showing`."""
        for bit in range(t.MARK_BITS):
            self.marked[bit] = 0
        for index in range(self.type_count):
            tile_type = self.types[index]
            marks = tiles.TILE_MARKS[tile_type] | tiles.SEGMENT_MARKS[tile_type]
            while marks:
                self.marked[native.lowest_bit(marks)] += self.copies[tile_type]
                marks &= marks - 1

    def showing(self, mark: int) -> int:
        return self.marked[native.lowest_bit(mark)]

    def pressure(self, mark: int) -> float:
        """From 0 when no tile with the mark is left, towards 1 when many are."""
        return self.showing(mark) / (self.showing(mark) + 2.0)

    def count(self, refused: int, question: int) -> int:
        """How many tiles fit a cell that refuses these edges, and do what is asked there."""
        asked = question << 16 | refused
        slot = asked % t.MEMO_SLOTS
        if self.asked[slot] != asked:
            self.asked[slot] = asked
            self.answer[slot] = self.count_afresh(refused, question)
        return self.answer[slot]

    def count_afresh(self, refused: int, question: int) -> int:
        """Which tile types will do is remembered from one filling to the next."""
        asked = question << 16 | refused
        slot = asked % t.MASK_SLOTS
        if self.mask_asked[slot] != asked:
            self.mask_asked[slot] = asked
            for at in range(slot * t.MASK_WORDS, (slot + 1) * t.MASK_WORDS):
                self.tried[at] = self.will_do[at] = 0
        total = 0
        for word in range(t.MASK_WORDS):
            at = slot * t.MASK_WORDS + word
            if self.present[word] & ~self.tried[at]:
                self.try_types(refused, question, word, at)
            bits = self.present[word] & self.will_do[at]
            while bits:
                total += self.copies[32 * word + native.lowest_bit(bits)]
                bits &= bits - 1
        return total

    def try_types(self, refused: int, question: int, word: int, at: int) -> None:
        bits = self.present[word] & ~self.tried[at]
        self.tried[at] |= bits
        while bits:
            tile_type = 32 * word + native.lowest_bit(bits)
            for shape in range(tile_type * 4, tile_type * 4 + 4):
                if tiles.EDGES[shape] & refused == 0 and answers(shape, refused, question):
                    self.will_do[at] |= bits & ~(bits - 1)
                    break
            bits &= bits - 1
