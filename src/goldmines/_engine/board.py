"""Where tiles lie and where they may go. Cells are found through a hash, so there is no edge.

Tiles are numbered in the order placed. A cell is known once it holds a tile or touches one.
"""

from . import arrays, tiles
from . import codes as c
from .arrays import zeros

STEP = [-1, c.EASTWARD, 1, -c.EASTWARD]  # From a key to the next, on each side.


def slot_of(key: int) -> int:
    # Cells that share a slot lie over 25 steps apart, so any shape of board has short chains.
    return ((key >> c.KEY_X_SHIFT) * 38 + key) & (c.HASH_SLOTS - 1)


class Board:
    def __init__(self) -> None:
        self.tile_count = 0
        self.cell_count = 0
        self.open_count = 0
        if not c.COMPILED:
            self.tile_key = zeros(c.MAX_TILES)
            self.tile_shape = zeros(c.MAX_TILES)
            self.first_in_slot = zeros(c.HASH_SLOTS)  # Cells count from 1 here and in the chain.
            self.next_in_slot = zeros(c.MAX_CELLS)
            self.cell_key = zeros(c.MAX_CELLS)
            self.content = zeros(c.MAX_CELLS)  # A tile, or ~(its place among the open cells).
            self.open_cell = zeros(c.MAX_OPEN_CELLS)
            self.refused = zeros(c.MAX_OPEN_CELLS)  # The bits of tiles.EDGES that do not match.
            self.beside = zeros(4)  # The tile on each side of the last one placed, if not < 0.
            self.block = zeros(c.BLOCK)

    def load(self, other: "Board") -> None:
        placed = self.tile_count = other.tile_count
        cells = self.cell_count = other.cell_count
        open_cells = self.open_count = other.open_count
        arrays.copy_first(placed, other.tile_key, self.tile_key)
        arrays.copy_first(placed, other.tile_shape, self.tile_shape)
        self.first_in_slot[:] = other.first_in_slot
        arrays.copy_first(cells, other.next_in_slot, self.next_in_slot)
        arrays.copy_first(cells, other.cell_key, self.cell_key)
        arrays.copy_first(cells, other.content, self.content)
        arrays.copy_first(open_cells, other.open_cell, self.open_cell)
        arrays.copy_first(open_cells, other.refused, self.refused)

    def find_cell(self, key: int) -> int:
        cell = self.first_in_slot[slot_of(key)] - 1
        while cell != c.NONE and self.cell_key[cell] != key:
            cell = self.next_in_slot[cell] - 1
        return cell

    def tile_at(self, key: int) -> int:
        cell = self.find_cell(key)
        return c.NONE if cell == c.NONE or self.content[cell] < 0 else self.content[cell]

    def opening_at(self, key: int) -> int:
        """A cell's place among the open cells, or NONE if it is taken or touches no tile."""
        cell = self.find_cell(key)
        return c.NONE if cell == c.NONE or self.content[cell] >= 0 else ~self.content[cell]

    def key_of_opening(self, opening: int) -> int:
        return self.cell_key[self.open_cell[opening]]

    def key_beside(self, tile: int, side: int) -> int:
        return self.tile_key[tile] + STEP[side]

    def matches(self, opening: int, shape: int) -> bool:
        """Every side that the tile would touch must match."""
        return tiles.EDGES[shape] & self.refused[opening] == 0

    def matches_anywhere(self, kind: int) -> bool:
        for opening in range(self.open_count - 1, -1, -1):
            if (
                self.matches(opening, kind * 4)
                | self.matches(opening, kind * 4 + 1)
                | self.matches(opening, kind * 4 + 2)
                | self.matches(opening, kind * 4 + 3)
            ):
                return True
        return False

    def open(self, key: int) -> int:
        """Add an empty cell that any tile fits."""
        cell = self.cell_count
        self.cell_count += 1
        self.cell_key[cell] = key
        self.next_in_slot[cell] = self.first_in_slot[slot_of(key)]
        self.first_in_slot[slot_of(key)] = cell + 1
        self.content[cell] = ~self.open_count
        self.open_cell[self.open_count] = cell
        self.refused[self.open_count] = 0
        self.open_count += 1
        return cell

    def place(self, opening: int, shape: int) -> None:
        cell = self.open_cell[opening]
        key = self.cell_key[cell]

        self.open_count -= 1
        moved = self.open_cell[self.open_count]
        self.open_cell[opening] = moved
        self.refused[opening] = self.refused[self.open_count]
        self.content[moved] = ~opening

        self.content[cell] = self.tile_count
        self.tile_key[self.tile_count] = key
        self.tile_shape[self.tile_count] = shape
        self.tile_count += 1

        for side in range(4):
            neighbour = self.find_cell(key + STEP[side])
            if neighbour == c.NONE:
                neighbour = self.open(key + STEP[side])
            content = self.beside[side] = self.content[neighbour]
            if content < 0:
                other_edges = ~(tiles.EDGES[shape] >> (4 * side)) & 15
                self.refused[~content] |= other_edges << (4 * (side ^ 2))

    def find_block(self, tile: int) -> int:
        """List in `block` the tiles of the 3×3 square round this one, and return how many."""
        count = 0
        for east in range(-1, 2):
            for south in range(-1, 2):
                found = self.tile_at(self.tile_key[tile] + east * c.EASTWARD + south)
                if found != c.NONE:
                    self.block[count] = found
                    count += 1
        return count

    def are_neighbours(self, tile: int, other: int) -> bool:
        """Whether two different tiles share a side or a corner."""
        key, other_key = self.tile_key[tile], self.tile_key[other]
        east = (key >> c.KEY_X_SHIFT) - (other_key >> c.KEY_X_SHIFT)
        south = (key & c.KEY_Y_MASK) - (other_key & c.KEY_Y_MASK)
        return 0 < east * east + south * south <= 2
