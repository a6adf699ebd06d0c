"""Segments joined into features.

A segment is numbered tile * TILE_SEGMENTS + its index on the tile. A feature goes by the number
of its oldest segment, its root, where its open ends and its holders are kept. Features are asked
for far more often than they merge, so every segment points straight at its root.
"""

from . import codes as c
from . import native, tiles
from .board import Board
from .native import zeros


def tile_of(segment: int) -> int:
    return segment >> c.SEGMENT_BITS


class Features:
    def __init__(self) -> None:
        self.segment_count = 0
        self.closed_count = 0
        self.watched_count = 0
        if not c.COMPILED:
            self.face = zeros(c.MAX_SEGMENTS)
            self.kind = zeros(c.MAX_SEGMENTS)
            self.root = zeros(c.MAX_SEGMENTS)
            self.ring = zeros(c.MAX_SEGMENTS)  # Leads through a feature's segments and back.
            self.open_ends = zeros(c.MAX_SEGMENTS)
            self.holders = zeros(c.MAX_SEGMENTS)  # A bit for each player with a figure on it.
            self.closed = zeros(c.MAX_CLOSED)  # The features completed this turn.
            self.watched = zeros(c.MAX_TILES)  # The held monasteries and gardens.

    def copy_from(self, other: "Features") -> None:
        count = self.segment_count = other.segment_count
        watched = self.watched_count = other.watched_count
        self.closed_count = other.closed_count
        native.copy_first(count, other.face, self.face)
        native.copy_first(count, other.kind, self.kind)
        native.copy_first(count, other.root, self.root)
        native.copy_first(count, other.ring, self.ring)
        native.copy_first(count, other.open_ends, self.open_ends)
        native.copy_first(count, other.holders, self.holders)
        self.closed[:] = other.closed
        native.copy_first(watched, other.watched, self.watched)

    def add_tile(self, board: Board, shape: int) -> None:
        """Join up the tile just placed, and list in `closed` what it completes."""
        self.add_segments(shape)
        self.closed_count = 0
        sides = board.joining_sides
        while sides:
            side = native.lowest_bit(sides) >> 2
            sides &= sides - 1
            self.join_side(board, shape, side)
        self.count_neighbour(board, board.tile_count - 1)

    def join_side(self, board: Board, shape: int, side: int) -> None:
        """Join what lies in its middle, and the two fields beside a road or a river."""
        edge = tiles.EDGE_KIND[shape * 4 + side]
        if edge != c.KIND_RIVER:
            feature = self.join_port(board, shape, side, c.MIDDLE_PORT)
            self.close_if(feature, self.open_ends[feature] == 0)
        if edge == c.KIND_ROAD or edge == c.KIND_RIVER:
            self.join_port(board, shape, side, 0)
            self.join_port(board, shape, side, c.LAST_PORT)

    def join_port(self, board: Board, shape: int, side: int, place: int) -> int:
        """The segments on either side of it become one feature, and each loses an open end."""
        port = 4 * side + place
        new = self.segment_count - c.TILE_SEGMENTS + tiles.ON_PORT[shape * c.PORTS + port]
        old = board.segment_across(board.joining[side], port)
        if native.rarely(self.root[new] != new):
            feature = self.join(new, old)
            self.open_ends[feature] -= 2
        else:  # The new one is still alone, which leaves little of `join` to do.
            feature = self.root[new] = self.root[old]
            self.ring[new] = self.ring[feature]
            self.ring[feature] = new
            self.open_ends[feature] += self.open_ends[new] - 2
        return feature

    def add_segments(self, shape: int) -> None:
        """Each is a feature of its own so far."""
        first, faces = self.segment_count, shape * c.TILE_SEGMENTS
        self.segment_count += c.TILE_SEGMENTS
        native.copy_range(c.TILE_SEGMENTS, tiles.NUMBERS, first, self.root, first)
        native.copy_range(c.TILE_SEGMENTS, tiles.NUMBERS, first, self.ring, first)
        native.copy_range(c.TILE_SEGMENTS, tiles.NUMBERS, faces, self.face, first)
        native.copy_range(c.TILE_SEGMENTS, tiles.FEATURE, faces, self.kind, first)
        native.copy_range(c.TILE_SEGMENTS, tiles.ENDS, faces, self.open_ends, first)
        for index in range(c.TILE_SEGMENTS):
            self.holders[first + index] = 0

    def join(self, segment: int, other: int) -> int:
        """The older feature absorbs the younger."""
        feature = min(self.root[segment], self.root[other])
        absorbed = max(self.root[segment], self.root[other])
        if absorbed != feature:
            self.root[absorbed] = feature
            member = self.ring[absorbed]
            while member != absorbed:
                self.root[member] = feature
                member = self.ring[member]
            self.open_ends[feature] += self.open_ends[absorbed]
            self.holders[feature] |= self.holders[absorbed]
            self.ring[feature], self.ring[absorbed] = self.ring[absorbed], self.ring[feature]
        return feature

    def isolate(self, segment: int) -> None:
        """Make it a feature of its own again. All the others of its feature must follow."""
        self.root[segment] = self.ring[segment] = segment
        self.open_ends[segment] = tiles.ENDS[self.face[segment]]
        self.holders[segment] = 0

    def close_if(self, feature: int, complete: bool) -> None:
        self.closed[self.closed_count] = feature
        self.closed_count += complete

    def hold(self, board: Board, segment: int, player: int) -> None:
        """Note that a player has put a figure on a segment."""
        feature = self.root[segment]
        if self.kind[feature] >= c.KIND_MONASTERY and not self.holders[feature]:
            self.watch(board, feature)
        self.holders[feature] |= 1 << player

    def watch(self, board: Board, monastery: int) -> None:
        """Only a held monastery can score, so only then are its neighbours counted."""
        self.open_ends[monastery] = c.BLOCK - board.find_block(tile_of(monastery))
        self.close_if(monastery, self.open_ends[monastery] == 0)
        self.watched[self.watched_count] = monastery
        self.watched_count += 1

    def count_neighbour(self, board: Board, tile: int) -> None:
        """Tell the watched of a new tile, and stop watching those left or already complete."""
        kept = 0
        for index in range(self.watched_count):
            monastery = self.watched[index]
            if self.holders[monastery] and self.open_ends[monastery]:
                self.watched[kept] = monastery
                kept += 1
                self.open_ends[monastery] -= board.are_neighbours(tile, tile_of(monastery))
                self.close_if(monastery, self.open_ends[monastery] == 0)
        self.watched_count = kept
