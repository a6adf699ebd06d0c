"""The tables of a graph as they are written, and where the present game's parts are in them."""

from ...._engine import codes as c
from ...._engine import native
from ...._engine.census import Census
from ...._engine.moves import Moves
from ...._engine.native import zeros
from ...._engine.state import State
from ....bots._search.bag import Bag
from . import codes as g
from .row_list import RowList


class Draft:
    def __init__(self, number_of_type: list[int], places: list[int], kinds: list[int]) -> None:
        """They give each tile type's number, each face's places and each action's `kind`."""
        self.number_of_type = number_of_type
        self.places = places
        self.kinds = kinds
        self.games = RowList(g.WIDTH_OF_GAME)
        self.players = RowList(g.WIDTH_OF_PLAYER)
        self.bag = RowList(1 + max(number_of_type))
        self.pile = RowList(1 + c.MESSAGES)
        self.awards = RowList(g.WIDTH_OF_AWARD)
        self.tiles = RowList(g.WIDTH_OF_TILE)
        self.segments = RowList(g.WIDTH_OF_SEGMENT)
        self.features = RowList(g.WIDTH_OF_FEATURE)
        self.figures = RowList(g.WIDTH_OF_FIGURE)
        self.borders = RowList(g.WIDTH_OF_BORDER)
        self.cells = RowList(g.WIDTH_OF_CELL)
        self.ends = RowList(g.WIDTH_OF_END)
        self.actions = RowList(g.WIDTH_OF_ACTION)
        self.touches = RowList(g.WIDTH_OF_TOUCH)
        self.census = Census()
        self.undrawn = Bag()
        self.moves = Moves()
        self.ended = State()  # The game as if it ended now.
        self.game = self.observer = self.block_count = 0
        if not c.COMPILED:
            self.seat = zeros(c.MAX_PLAYERS)  # How far each player sits after the observer.
            self.tile_row = zeros(c.MAX_TILES)
            self.segment_row = zeros(c.MAX_SEGMENTS)
            self.feature_row = zeros(c.MAX_SEGMENTS)  # By its root.
            self.cell_row = zeros(c.MAX_OPENINGS)
            self.block = zeros(c.MAX_TILES)  # The segments that are monasteries and gardens.
            self.keys = zeros(c.MAX_OPENINGS)
            self.in_order = zeros(c.MAX_OPENINGS)

    def order_cells(self, state: State, first: int, count: int) -> None:
        """List in `in_order` some of the board's cells, counted from `first`, by x and then y."""
        native.copy_range(count, state.base.board.key, first, self.keys, 0)
        for index in range(count):
            self.in_order[native.count_below(self.keys[index], self.keys, count)] = index

    def row_of_feature(self, state: State, segment: int) -> int:
        return self.feature_row[state.base.features.root[segment]]

    def by_seat(self, players: int) -> int:
        """Both have a bit for each player."""
        seats = 0
        while players:
            seats |= 1 << self.seat[native.lowest_bit(players)]
            players &= players - 1
        return seats
