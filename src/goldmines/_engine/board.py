"""Where tiles lie and where they may go. Cells are found through a hash, so there is no edge.

Tiles are numbered in the order placed. A *cell* is known once it holds a tile or touches one, and
is numbered from 1. An *opening* is a place in the list of the known cells that are still empty.

Placing a tile is the engine's hottest code, and a mispredicted branch there costs more than a spare
write. So `meet_neighbours` always writes a new cell, and counts it only if it was wanted.
"""

from . import arrays, tiles
from . import codes as c
from .arrays import zeros
from .moves import Moves
from .rng import Rng

STEP = [-1, c.EASTWARD, 1, -c.EASTWARD]  # From a key to the next, on each side.
FACING = [0x0F00, 0xF000, 0x000F, 0x00F0]  # The bits of the edge that meets each side.
LOW_32 = 0xFFFFFFFF


def slot_of(key: int) -> int:
    # Cells that share a slot lie over 25 steps apart, so any shape of board has short chains.
    return ((key >> c.KEY_X_SHIFT) * 38 + key) & (c.HASH_SLOTS - 1)


class Board:
    def __init__(self) -> None:
        self.tile_count = 0
        self.cell_count = 1
        self.open_count = 0
        self.touching_count = 0
        if not c.COMPILED:
            self.tile_key = zeros(c.MAX_TILES)
            self.tile_shape = zeros(c.MAX_TILES)
            self.first_in_slot = zeros(c.HASH_SLOTS)
            self.next_in_slot = zeros(c.MAX_CELLS)
            self.cell_key = zeros(c.MAX_CELLS)
            self.content = zeros(c.MAX_CELLS)  # A tile, or ~opening.
            self.open_cell = zeros(c.MAX_OPENINGS)
            self.refused = zeros(c.MAX_OPENINGS)  # The bits of tiles.EDGES that do not match.
            self.touching = zeros(4)  # What the last tile touches: tile * 4 + its own side.
            self.block = zeros(c.BLOCK)

    def load(self, other: "Board") -> None:
        self.tile_count = other.tile_count
        self.cell_count = other.cell_count
        self.open_count = other.open_count
        arrays.copy_first(self.tile_count, other.tile_key, self.tile_key)
        arrays.copy_first(self.tile_count, other.tile_shape, self.tile_shape)
        self.first_in_slot[:] = other.first_in_slot
        arrays.copy_first(self.cell_count, other.next_in_slot, self.next_in_slot)
        arrays.copy_first(self.cell_count, other.cell_key, self.cell_key)
        arrays.copy_first(self.cell_count, other.content, self.content)
        arrays.copy_first(self.open_count, other.open_cell, self.open_cell)
        arrays.copy_first(self.open_count, other.refused, self.refused)

    def find_cell(self, key: int) -> int:
        """The cell with this key, or 0."""
        cell = self.first_in_slot[slot_of(key)]
        while cell * (self.cell_key[cell] != key):
            cell = self.next_in_slot[cell]
        return cell

    def tile_at(self, key: int) -> int:
        cell = self.find_cell(key)
        return max(self.content[cell] - (cell == 0), c.NONE)

    def opening_at(self, key: int) -> int:
        """NONE if the cell is taken or touches no tile."""
        return max(~self.content[self.find_cell(key)], c.NONE)

    def key_of_opening(self, opening: int) -> int:
        return self.cell_key[self.open_cell[opening]]

    def key_beside(self, tile: int, side: int) -> int:
        return self.tile_key[tile] + STEP[side]

    def tile_facing(self, opening: int, side: int) -> int:
        return self.tile_at(self.key_of_opening(opening) + STEP[side])

    def matches(self, opening: int, shape: int) -> bool:
        """Every side that the tile would touch must match."""
        return tiles.EDGES[shape] & self.refused[opening] == 0

    def matches_among(self, first: int, count: int, kind: int) -> bool:
        found = False
        for shape in range(kind * 4, kind * 4 + 4):
            for opening in range(first, first + count):
                found |= self.matches(opening, shape)
        return found

    def matches_anywhere(self, kind: int) -> bool:
        # The newest openings are the least hemmed in, and mostly settle it.
        if self.matches_among(self.open_count - 3, 3, kind):
            return True
        for opening in range(self.open_count):
            if self.matches_among(opening, 1, kind):
                return True
        return False

    def list_matches(self, kind: int, moves: Moves) -> None:
        """A symmetric tile is listed once, with its smallest equivalent rotation."""
        count = moves.count
        for turns in range(tiles.DISTINCT_ROTATIONS[kind]):
            placement = c.DO_TILE << c.ACTION_SHIFT | turns
            for opening in range(self.open_count):
                moves.move[count] = placement | self.key_of_opening(opening) << c.TARGET_SHIFT
                count += self.matches(opening, kind * 4 + turns)
        moves.count = count

    def guess_match(self, kind: int, rng: Rng) -> int:
        """A uniformly random opening * 4 + quarter turns that matches, or NONE with bad luck."""
        choices, shape = 4 * self.open_count, 4 * kind
        for _ in range(c.GUESSES // 4):
            bits = rng.bits()
            for half in range(2):
                fraction = bits >> 32 * half & LOW_32
                for _ in range(2):  # What one guess leaves of the fraction makes the next.
                    guess = fraction * choices >> 32
                    fraction = fraction * choices & LOW_32
                    if not tiles.EDGES[shape + (guess & 3)] & self.refused[guess >> 2]:
                        return guess
        return c.NONE

    def open_start(self) -> None:
        """Make the start tile's cell the one opening."""
        self.first_in_slot[slot_of(c.START_KEY)] = self.open_cell[0] = 1
        self.cell_key[1] = c.START_KEY
        self.content[1] = ~0
        self.cell_count, self.open_count = 2, 1

    def place(self, opening: int, shape: int) -> None:
        cell = self.open_cell[opening]
        self.open_count -= 1
        moved = self.open_cell[self.open_count]
        self.open_cell[opening] = moved
        self.refused[opening] = self.refused[self.open_count]
        self.content[moved] = ~opening

        self.content[cell] = self.tile_count
        self.tile_key[self.tile_count] = self.cell_key[cell]
        self.tile_shape[self.tile_count] = shape
        self.tile_count += 1
        self.meet_neighbours(self.cell_key[cell], tiles.REFUSALS[shape])

    def meet_neighbours(self, key: int, refusals: int) -> None:
        """Note the tiles on a new tile's sides, and tell the empty cells there what they face."""
        cells, openings, touching = self.cell_count, self.open_count, 0
        for side in range(4):
            beside = key + STEP[side]
            slot = slot_of(beside)
            head = self.first_in_slot[slot]
            self.cell_key[0] = beside  # Every chain ends at cell 0, which now ends the search.
            self.cell_key[cells] = beside
            self.next_in_slot[cells] = head
            self.content[cells] = ~openings
            self.open_cell[openings] = cells
            self.refused[openings] = 0
            cell = head
            while self.cell_key[cell] != beside:
                cell = self.next_in_slot[cell]
            is_new = cell == 0
            self.first_in_slot[slot] = head + (cells - head) * is_new
            content = self.content[cell + cells * is_new]
            if_empty = content >> 31  # All ones, or none.
            self.refused[~content & if_empty] |= refusals & FACING[side] & if_empty
            self.touching[touching] = content * 4 + side
            touching += content >= 0
            cells += is_new
            openings += is_new
        self.cell_count, self.open_count, self.touching_count = cells, openings, touching

    def find_block(self, tile: int) -> int:
        """List in `block` the tiles of the 3×3 square round this one, and return how many."""
        count = 0
        for east in range(-1, 2):
            for south in range(-1, 2):
                self.block[count] = self.tile_at(self.tile_key[tile] + east * c.EASTWARD + south)
                count += self.block[count] != c.NONE
        return count

    def are_neighbours(self, tile: int, other: int) -> bool:
        """Whether two different tiles share a side or a corner."""
        key, other_key = self.tile_key[tile], self.tile_key[other]
        east = (key >> c.KEY_X_SHIFT) - (other_key >> c.KEY_X_SHIFT)
        south = (key & c.KEY_Y_MASK) - (other_key & c.KEY_Y_MASK)
        return (tile != other) & (east * east + south * south <= 2)
