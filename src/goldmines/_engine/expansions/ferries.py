"""The Ferries: a ferry joins two of a lake's roads, and may be moved when its road grows.

A ferry's *berth* is the two sides that it joins, as first * 4 + second with the lower first.
"""

from .. import codes as c
from .. import followers, keys, native, tiles
from ..base_game import BaseGame
from ..features import tile_of
from ..moves import Moves
from ..native import zeros


def is_lake(base: BaseGame, tile: int) -> bool:
    return tiles.TILE_MARKS[base.board.tile_shape[tile] >> 2] & c.MARK_FERRY != 0


def road_on(base: BaseGame, tile: int, side: int) -> int:
    """The segment, or NONE if no road lies on that side."""
    shape = base.board.tile_shape[tile]
    is_road = tiles.EDGE_KIND[shape * 4 + side] == c.KIND_ROAD
    return (tile * c.TILE_SEGMENTS + tiles.on_side(shape, side) + 1) * is_road - 1


def tile_beside(base: BaseGame, tile: int, side: int) -> int:
    return base.board.tile_at(keys.beside(base.board.key_of_tile(tile), side))


def way_out(base: BaseGame, tile: int, entry: int) -> int:
    """The side by which a road that enters a tile leaves it, or NONE if it ends there."""
    shape = base.board.tile_shape[tile]
    found = c.NONE
    for side in range(4):
        is_same = tiles.on_side(shape, side) == tiles.on_side(shape, entry)
        found += (side + 1) * (is_same & (side != entry))
    return found


def joins_roads(base: BaseGame, tile: int, berth: int) -> bool:
    return min(road_on(base, tile, berth >> 2), road_on(base, tile, berth & 3)) != c.NONE


def close_once(base: BaseGame, feature: int) -> None:
    for index in range(base.features.closed_count):
        if base.features.closed[index] == feature:
            return
    base.features.close_if(feature, base.features.open_ends[feature] == 0)


def revise_closed(base: BaseGame, lake: int) -> None:
    """List afresh what is complete, now that a lake's roads are joined otherwise."""
    count = base.features.closed_count
    base.features.closed_count = 0
    for index in range(count):
        close_once(base, base.features.root[base.features.closed[index]])
    for side in range(4):
        if road_on(base, lake, side) != c.NONE:
            close_once(base, base.features.root[road_on(base, lake, side)])


class Ferries:
    def __init__(self) -> None:
        self.known = 0  # No tile from this one on has a ferry.
        self.count = 0
        self.is_new = False  # Whether the tile just placed still waits for its ferry.
        self.movable_count = 0
        if not c.COMPILED:
            self.berth = zeros(c.MAX_TILES)
            self.mooring = zeros(c.MAX_TILES)  # For each ferry, one of the segments that it joins.
            self.movable = zeros(4)  # The tiles whose ferries may yet be moved this turn.
            self.members = zeros(c.MAX_SEGMENTS)  # Working space, as is the next.
            self.stamp = zeros(c.MAX_SEGMENTS)

    def copy_from(self, other: "Ferries") -> None:
        self.known = other.known
        self.count = other.count
        self.is_new = other.is_new
        self.movable_count = other.movable_count
        self.movable[:] = other.movable
        native.copy_first(self.known, other.berth, self.berth)
        native.copy_first(self.count, other.mooring, self.mooring)

    def berth_at(self, tile: int) -> int:
        return self.berth[tile] if tile < self.known else c.NO_BERTH

    def touches(self, tile: int, side: int) -> bool:
        berth = self.berth_at(tile)
        return (berth != c.NO_BERTH) & ((berth >> 2 == side) | (berth & 3 == side))

    def may_move(self, tile: int) -> bool:
        for index in range(self.movable_count):
            if self.movable[index] == tile:
                return True
        return False

    def begin(self, base: BaseGame) -> None:
        """Settle which ferries the turn may move, before it moves any."""
        self.is_new = is_lake(base, base.last_tile())
        self.movable_count = 0
        if self.may_be_met(base):
            self.find_movable(base)

    def may_be_met(self, base: BaseGame) -> bool:
        """A quick sieve: most tiles have no road with a ferry. A stale stamp only costs time."""
        tile = base.last_tile()
        for index in range(self.count):
            self.stamp[base.features.root[self.mooring[index]]] = tile
        found = 0
        for index in range(c.TILE_SEGMENTS):
            found += self.stamp[base.features.root[tile * c.TILE_SEGMENTS + index]] == tile
        return found != 0

    def find_movable(self, base: BaseGame) -> None:
        sides = self.sides_to_ferries(base)
        while sides:
            lake = self.first_ferry(base, native.lowest_bit(sides))
            sides &= sides - 1
            if lake != c.NONE and not self.may_move(lake):
                self.movable[self.movable_count] = lake
                self.movable_count += 1

    def sides_to_ferries(self, base: BaseGame) -> int:
        """A bit for each side of the new tile that has a road with a ferry."""
        tile = base.last_tile()
        sides = 0
        for side in range(4):
            segment = road_on(base, tile, side)
            road = base.features.root[abs(segment)]
            for index in range(self.count):
                is_met = base.features.root[self.mooring[index]] == road
                sides |= (is_met & (segment != c.NONE)) << side
        return sides

    def first_ferry(self, base: BaseGame, side: int) -> int:
        """Follow a road from the new tile to the first lake. NONE unless its ferry is there."""
        tile = base.last_tile()
        while side != c.NONE:
            tile = tile_beside(base, tile, side)
            if tile == c.NONE or tile == base.last_tile():
                break
            if is_lake(base, tile):
                return tile if self.touches(tile, side ^ 2) else c.NONE
            side = way_out(base, tile, side ^ 2)
        return c.NONE

    def asks(self) -> bool:
        return self.is_new or self.movable_count != 0

    def list_moves(self, base: BaseGame, moves: Moves) -> None:
        if self.is_new:
            self.list_berths(base, base.last_tile(), moves)
        else:
            for index in range(self.movable_count):
                self.list_berths(base, self.movable[index], moves)
            moves.add(c.DO_PASS, 0, 0)

    def list_berths(self, base: BaseGame, tile: int, moves: Moves) -> None:
        for first in range(4):
            for second in range(first + 1, 4):
                berth = first * 4 + second
                is_legal = joins_roads(base, tile, berth) & (berth != self.berth_at(tile))
                moves.add_if(is_legal, c.DO_FERRY, base.board.key_of_tile(tile), berth)

    def objection(self, base: BaseGame, action: int, target: int, berth: int) -> int:
        if action == c.DO_PASS:
            return c.WHY_NEW_FERRY_FIRST if self.is_new else c.LEGAL
        if action != c.DO_FERRY:
            return c.WHY_WRONG_PHASE
        tile = base.board.tile_at(target)
        if self.is_new:
            if tile != base.last_tile():
                return c.WHY_NEW_FERRY_FIRST
        elif not self.may_move(tile):
            return c.WHY_FERRY_FIXED
        if not joins_roads(base, tile, berth):
            return c.WHY_NO_SUCH_ROADS
        return c.WHY_FERRY_THERE if berth == self.berth_at(tile) else c.LEGAL

    def play(self, base: BaseGame, action: int, target: int, berth: int) -> None:
        if action == c.DO_PASS:
            self.movable_count = 0
            return
        tile = base.board.tile_at(target)
        base.ledger.note(c.LOG_FERRY, base.player, berth, tile)
        was_new = self.is_new
        if was_new:
            self.is_new = False
            for other in range(self.known, tile):
                self.berth[other] = c.NO_BERTH
            self.known = tile + 1
            self.mooring[self.count] = tile * c.TILE_SEGMENTS
            self.count += 1
        else:
            self.lift(base, tile)
        self.berth[tile] = berth
        road = road_on(base, tile, berth >> 2)
        for index in range(self.count):
            is_this = tile_of(self.mooring[index]) == tile
            self.mooring[index] = road if is_this else self.mooring[index]
        base.features.join(road, road_on(base, tile, berth & 3))
        revise_closed(base, tile)
        if not was_new:
            followers.send_back_the_lonely(base)

    def lift(self, base: BaseGame, tile: int) -> None:
        """Take a ferry up. Its road falls into segments, which are joined again without it."""
        self.movable_count -= 1
        for index in range(self.movable_count):
            if self.movable[index] == tile:
                self.movable[index] = self.movable[self.movable_count]
        road = road_on(base, tile, self.berth[tile] >> 2)
        self.berth[tile] = c.NO_BERTH
        count = 0
        segment = road
        while count == 0 or segment != road:
            self.members[count] = segment
            count += 1
            segment = base.features.ring[segment]
        for index in range(count):
            base.features.isolate(self.members[index])
        for index in range(count):
            self.reconnect(base, self.members[index])
        for figure in range(base.figures.count):
            feature = followers.feature_of(base, figure)
            holder = 1 << base.figures.player[figure]
            base.features.holders[feature] = base.features.holders[feature] | holder

    def reconnect(self, base: BaseGame, segment: int) -> None:
        tile = tile_of(segment)
        sides = 0
        for side in range(4):
            sides |= (road_on(base, tile, side) == segment) << side
        while sides:
            side = native.lowest_bit(sides)
            sides &= sides - 1
            neighbour = tile_beside(base, tile, side)
            if neighbour != c.NONE:
                road = base.features.join(segment, road_on(base, neighbour, side ^ 2))
                base.features.open_ends[road] = base.features.open_ends[road] - 1
            if self.touches(tile, side):
                base.features.join(segment, road_on(base, tile, self.berth[tile] >> 2))
