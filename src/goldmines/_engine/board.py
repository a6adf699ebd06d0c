"""Where tiles lie and where they may go. Cells are found through a hash, so there is no edge.

Tiles are numbered in the order placed. An *opening* is an empty cell that touches a tile. The
arrays of *cells* hold the openings first, then from TILE_CELLS the tiles, and last NO_CELL.
"""

from . import codes as c
from . import keys, native, tiles
from .moves import Moves
from .native import zeros
from .rng import FRACTION_MASK, Rng


def sides_met(refused: int) -> int:
    """The lowest of a side's four bits, for each side on which such a cell has a neighbour."""
    return (refused | refused >> 1) & c.EACH_SIDE


def ports_met(refused: int) -> int:
    """A bit for each port by which a feature runs into a cell that refuses these edges."""
    sides = sides_met(refused)
    roads = ~refused >> c.KIND_ROAD & sides
    rivers = ~refused >> c.KIND_RIVER & sides
    return (sides ^ rivers) << c.MIDDLE_PORT | (roads | rivers) * c.OUTER_PORTS


def next_slot(slot: int) -> int:
    return (slot + c.PROBE_STEP) & (c.HASH_SLOTS - 1)


class Board:
    def __init__(self) -> None:
        self.tile_count = 0
        self.open_count = 0
        self.joining_sides = 0  # The `sides_met` of the last tile.
        if not c.COMPILED:
            self.tile_shape = zeros(c.MAX_TILES)
            self.cell_in_slot = zeros(c.HASH_SLOTS)
            self.key = zeros(c.MAX_CELLS)
            self.refused = zeros(c.MAX_CELLS)  # The bits of tiles.EDGES that do not match.
            self.facing = zeros(c.MAX_CELLS * 4)  # The tile on each side that refuses any.
            self.joining = zeros(4)  # The tile on each side of the last, where there is one.
            self.block = zeros(c.BLOCK)

    def copy_from(self, other: "Board") -> None:
        self.tile_count = other.tile_count
        self.open_count = other.open_count
        native.copy_first(c.HASH_SLOTS, other.cell_in_slot, self.cell_in_slot)
        native.copy_first(self.tile_count, other.tile_shape, self.tile_shape)
        native.copy_range(self.tile_count, other.key, c.TILE_CELLS, self.key, c.TILE_CELLS)
        native.copy_first(self.open_count, other.key, self.key)
        native.copy_first(self.open_count, other.refused, self.refused)
        native.copy_first(self.open_count * 4, other.facing, self.facing)

    def find_slot(self, key: int) -> int:
        """The slot that holds the cell with this key, or else the free one where it would go."""
        slot = key & (c.HASH_SLOTS - 1)
        # A product (below 2**30), where `and` would be a branch that cannot be predicted.
        while (self.cell_in_slot[slot] - c.NO_CELL) * (self.key[self.cell_in_slot[slot]] - key):
            slot = next_slot(slot)
        return slot

    def slot_of(self, cell: int) -> int:
        slot = self.key[cell] & (c.HASH_SLOTS - 1)
        while native.rarely(self.cell_in_slot[slot] != cell):
            slot = next_slot(slot)
        return slot

    def tile_at(self, key: int) -> int:
        """NONE if the cell is empty."""
        cell = self.cell_in_slot[self.find_slot(key)]
        tile = cell * (cell != c.NO_CELL) - c.TILE_CELLS  # Negative for any other cell.
        return max(tile, c.NONE)

    def opening_at(self, key: int) -> int:
        """NONE if the cell is taken or touches no tile."""
        cell = self.cell_in_slot[self.find_slot(key)]
        return cell if cell < c.TILE_CELLS else c.NONE

    def key_of_tile(self, tile: int) -> int:
        return self.key[c.TILE_CELLS + tile]

    def segment_across(self, tile: int, port: int) -> int:
        """The segment of a tile that meets a port of the cell next to it."""
        shape = self.tile_shape[tile]
        index = tiles.ON_PORT[shape * c.PORTS + (port ^ c.ACROSS)]
        return tile * c.TILE_SEGMENTS + index

    def segment_facing(self, opening: int, port: int) -> int:
        return self.segment_across(self.facing[opening * 4 + (port >> 2)], port)

    def matches(self, opening: int, shape: int) -> bool:
        """Every side that the tile would touch must match."""
        return tiles.EDGES[shape] & self.refused[opening] == 0

    def matches_among(self, first: int, count: int, tile_type: int) -> bool:
        found = False
        for shape in range(tile_type * 4, tile_type * 4 + 4):
            for opening in range(first, first + count):
                found |= self.matches(opening, shape)
        return found

    def matches_anywhere(self, tile_type: int) -> bool:
        # The newest openings are the least hemmed in, and mostly settle it.
        if self.matches_among(self.open_count - 3, 3, tile_type):
            return True
        for opening in range(self.open_count):
            if self.matches_among(opening, 1, tile_type):
                return True
        return False

    def list_matches(self, tile_type: int, moves: Moves) -> None:
        """A symmetric tile is listed once, with its smallest equivalent rotation."""
        for turns in range(tiles.DISTINCT_ROTATIONS[tile_type]):
            for opening in range(self.open_count):
                fits = self.matches(opening, tile_type * 4 + turns)
                moves.add_if(fits, c.DO_TILE, self.key[opening], turns)

    def list_matches_in_order(self, tile_type: int, moves: Moves) -> None:
        """It sorts the cells, which are fewer than the moves, each with a bit for each rotation."""
        moves.count = 0
        for opening in range(self.open_count):
            fitting = 0
            for turns in range(4):
                fitting |= self.matches(opening, tile_type * 4 + turns) << turns
            moves.add_if(fitting != 0, c.DO_TILE, self.key[opening], fitting)
        moves.sort()
        moves.spread((1 << tiles.DISTINCT_ROTATIONS[tile_type]) - 1)

    def guess_match(self, tile_type: int, rng: Rng) -> int:
        """A uniformly random opening * 4 + quarter turns that matches, or NONE with bad luck."""
        found = c.NONE
        for _ in range(c.GUESSES // (2 * c.FRACTION_DIGITS)):
            # Eight guesses cost less than one wrong prediction of when to stop.
            found = self.try_digits(tile_type, rng.quick_fraction(), found)
            found = self.try_digits(tile_type, rng.quick_fraction(), found)
            if found != c.NONE:
                break
        return found

    def try_digits(self, tile_type: int, fraction: int, found: int) -> int:
        """The guesses are its first digits in base 4 * open_count. The last that matches wins."""
        for _ in range(c.FRACTION_DIGITS):
            fraction = (fraction & FRACTION_MASK) * (4 * self.open_count)
            guess = fraction >> c.FRACTION_BITS
            fits = self.matches(guess >> 2, tile_type * 4 + (guess & 3))
            found = native.either(fits, guess, found)
        return found

    def open_start(self) -> None:
        """Make the start tile's cell the one opening."""
        for slot in range(c.HASH_SLOTS):
            self.cell_in_slot[slot] = c.NO_CELL
        self.cell_in_slot[self.find_slot(c.START_KEY)] = 0
        self.key[0] = c.START_KEY
        self.open_count = 1

    def place(self, opening: int, shape: int) -> None:
        key, tile = self.key[opening], self.tile_count
        self.joining_sides = sides_met(self.refused[opening])
        native.copy_range(4, self.facing, opening * 4, self.joining, 0)
        self.close_opening(opening, c.TILE_CELLS + tile)
        self.tile_shape[tile] = shape
        self.tile_count += 1
        for spare in range(4):
            self.refused[self.open_count + spare] = 0
        refusals = tiles.REFUSALS[shape]
        # Written out, since the C compiler does not unroll a loop that holds another.
        self.face(keys.beside(key, c.NORTH), c.SOUTH, tile, refusals)
        self.face(keys.beside(key, c.EAST), c.WEST, tile, refusals)
        self.face(keys.beside(key, c.SOUTH), c.NORTH, tile, refusals)
        self.face(keys.beside(key, c.WEST), c.EAST, tile, refusals)

    def close_opening(self, opening: int, tile_cell: int) -> None:
        """It becomes a tile's cell, and the last opening takes its number."""
        self.open_count -= 1
        last = self.open_count
        slot = self.slot_of(opening)
        self.cell_in_slot[self.slot_of(last)] = opening
        self.cell_in_slot[slot] = tile_cell
        self.key[tile_cell] = self.key[opening]
        self.key[opening] = self.key[last]
        self.refused[opening] = self.refused[last]
        native.copy_range(4, self.facing, last * 4, self.facing, opening * 4)

    def face(self, key: int, side: int, tile: int, refusals: int) -> None:
        """Tell a cell of the new tile on one of its sides. An unknown cell becomes an opening.

        It writes alike to new openings, old ones and tiles: telling them apart would cost more.
        """
        spare = self.open_count
        self.key[spare] = key  # So a free slot passes the test below.
        slot = key & (c.HASH_SLOTS - 1)
        cell = self.cell_or(spare, slot)
        if native.rarely(self.key[cell] != key):
            slot = self.find_slot(key)
            cell = self.cell_or(spare, slot)
        self.open_count = spare + (cell == spare)
        self.cell_in_slot[slot] = cell
        self.refused[cell] |= refusals & 15 << 4 * side
        self.facing[cell * 4 + side] = tile

    def cell_or(self, spare: int, slot: int) -> int:
        """The cell in a slot, or `spare` if it is free."""
        cell = self.cell_in_slot[slot]
        return native.either(cell == c.NO_CELL, spare, cell)

    def find_block(self, tile: int) -> int:
        """List in `block` the tiles of the 3×3 square round this one, and return how many."""
        count = 0
        for place in range(c.BLOCK):
            self.block[count] = self.tile_at(keys.in_block(self.key_of_tile(tile), place))
            count += self.block[count] != c.NONE
        return count

    def are_neighbours(self, tile: int, other: int) -> bool:
        return keys.are_neighbours(self.key_of_tile(tile), self.key_of_tile(other))
