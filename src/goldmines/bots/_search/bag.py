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

    def fill(self, deck: Deck) -> None:
        self.fillings += 1
        self.size = deck.size - deck.drawn
        self.gold_tiles = self.monasteries = 0
        self.type_count = 0
        for tile_type in range(c.MAX_TYPES):
            self.copies[tile_type] = 0
        for position in range(deck.drawn, deck.size):
            self.copies[deck.order[position]] += 1
        for tile_type in range(c.MAX_TYPES):
            if self.copies[tile_type]:
                self.types[self.type_count] = tile_type
                self.type_count += 1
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
        total = 0
        for index in range(self.type_count):
            tile_type = self.types[index]
            for shape in range(tile_type * 4, tile_type * 4 + 4):
                if tiles.EDGES[shape] & refused == 0 and answers(shape, refused, question):
                    total += self.copies[tile_type]
                    break
        return total
