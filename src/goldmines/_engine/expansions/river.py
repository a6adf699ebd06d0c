"""The River: each of its tiles continues it, and it never bends the same way twice running.

That its tiles are drawn first, with the lake last, is the deck's business: see `shapes`.
"""

from .. import codes as c
from .. import keys, tiles
from ..base_game import BaseGame
from ..moves import Moves

STRAIGHT = 0


class River:
    def __init__(self) -> None:
        self.mouth = c.NONE  # The key of the empty cell that the river flows into.
        self.heading = 0  # The side by which it leaves its last tile.
        self.last_bend = STRAIGHT  # That tile's bend, in quarter turns clockwise.

    def copy_from(self, other: "River") -> None:
        self.mouth = other.mouth
        self.heading = other.heading
        self.last_bend = other.last_bend

    def exit_of(self, shape: int) -> int:
        """The side by which the river leaves a tile laid at its mouth, or NONE at a lake."""
        entry = c.NONE if self.mouth == c.NONE else self.heading ^ 2
        for side in range(4):
            if tiles.EDGE_KIND[shape * 4 + side] == c.KIND_RIVER and side != entry:
                return side
        return c.NONE

    def bend_of(self, shape: int) -> int:
        side = self.exit_of(shape)
        return STRAIGHT if side == c.NONE or self.mouth == c.NONE else (side - self.heading) & 3

    def objection(self, key: int, shape: int) -> int:
        """What is wrong with laying a river tile whose edges match."""
        if key != self.mouth:
            return c.WHY_RIVER_NOT_CONTINUED
        if self.last_bend != STRAIGHT and self.bend_of(shape) == self.last_bend:
            return c.WHY_RIVER_U_TURN
        return c.LEGAL

    def list_moves(self, base: BaseGame, tile_type: int, moves: Moves) -> None:
        opening = base.board.opening_at(self.mouth)
        for turns in range(tiles.DISTINCT_ROTATIONS[tile_type]):
            shape = tile_type * 4 + turns
            if base.board.matches(opening, shape) and self.objection(self.mouth, shape) == c.LEGAL:
                moves.add(c.DO_TILE, self.mouth, turns)

    def tile_placed(self, base: BaseGame) -> None:
        """Follow the river across the tile just placed."""
        shape = base.board.tile_shape[base.last_tile()]
        side = self.exit_of(shape)
        self.last_bend = self.bend_of(shape)
        if side == c.NONE:
            self.mouth = c.NONE
        else:
            self.mouth = keys.beside(base.board.key_of_tile(base.last_tile()), side)
            self.heading = side
