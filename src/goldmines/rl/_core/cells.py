"""Writes the table of the open cells, with the features that the tile in hand could join."""

from typing import Any

from ..._engine import codes as c
from ..._engine import keys, native
from ..._engine.base_game import BaseGame
from ..._engine.board import Board
from ..._engine.features import tile_of
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from .actions import Actions
from .describer import Describer
from .memo import Memos, write_place

# An opening refuses every kind of edge on a side but the one that lies there, or none.
KIND_BY_REFUSED = [(15 ^ bits).bit_length() if bits else 0 for bits in range(16)]
HAS_FEATURE = [int(kind not in (0, c.KIND_RIVER + 1)) for kind in KIND_BY_REFUSED]


class Cells:
    def __init__(self, start: int, actions: Actions, describer: Describer, memos: Memos) -> None:
        self.start = start
        self.actions = actions
        self.describer = describer
        self.memos = memos
        if not c.COMPILED:  # Lists of what to do next, where branches would be mispredicted.
            self.fitting = zeros(c.MAX_OPENINGS)  # The openings where the tile fits.
            self.sides = zeros(4 * c.MAX_OPENINGS)  # Theirs that have a feature.

    def write(self, state: State, memo: Any, out: Any) -> None:
        """The legal moves must be listed in `actions`."""
        fitting_count = self.write_openings(state.base.board, out)
        self.actions.ahead.fetch_more()
        self.mark_blocks(state.base, out)
        self.memos.forget_changes(state, memo)
        self.actions.ahead.fetch_more()
        for index in range(self.list_sides(state.base.board, fitting_count)):
            if index & 7 == 0:
                self.actions.ahead.fetch_more()
            self.write_side(state, self.sides[index] >> 2, self.sides[index] & 3, memo, out)

    def start_of(self, opening: int) -> int:
        return self.start + self.actions.row[opening] * t.WIDTH_OF_CELL

    def write_openings(self, board: Board, out: Any) -> int:
        """Their places and the kinds on their sides. Returns how many it lists in `fitting`."""
        count = 0
        for opening in range(board.open_count):
            if opening & 15 == 15:
                self.actions.ahead.fetch_more()
            at, refused = self.start_of(opening), board.refused[opening]
            write_place(board.key[opening], at + t.CELL_X, out)
            for side in range(4):
                kind = KIND_BY_REFUSED[refused >> 4 * side & 15]
                out[at + t.FIRST_SIDE + side * t.WIDTH_OF_FEATURE + t.FEATURE_KIND] = kind
            self.fitting[count] = opening
            count += self.actions.fits[opening]
        return count

    def list_sides(self, board: Board, fitting_count: int) -> int:
        count = 0
        for index in range(fitting_count):
            opening = self.fitting[index]
            refused = board.refused[opening]
            for side in range(4):
                self.sides[count] = opening * 4 + side
                count += HAS_FEATURE[refused >> 4 * side & 15]
        return count

    def write_side(self, state: State, opening: int, side: int, memo: Any, out: Any) -> None:
        segment = state.base.board.segment_facing(opening, 4 * side + c.MIDDLE_PORT)
        feature = state.base.features.root[segment]
        entry = self.memos.entry(feature, memo)
        if not entry[t.ENTRY_OWNERS]:
            self.actions.ahead.fetch_more()
            self.memos.learn(state, self.describer.census, feature, entry)
        at = self.start_of(opening) + t.FIRST_SIDE + side * t.WIDTH_OF_FEATURE
        native.copy_range(t.ENTRY_OWNERS, entry, 0, out, at + t.FEATURE_POINTS)
        self.describer.write_owners(entry[t.ENTRY_OWNERS] ^ t.IS_KNOWN, at + t.FEATURE_OWN, out)

    def mark_blocks(self, base: BaseGame, out: Any) -> None:
        for figure in range(base.figures.count):
            segment = base.figures.segment[figure]
            if base.features.kind[segment] >= c.KIND_MONASTERY:
                centre = base.board.key_of_tile(tile_of(segment))
                is_rival = base.figures.player[figure] != self.describer.observer
                for place in range(c.BLOCK):
                    opening = base.board.opening_at(keys.in_block(centre, place))
                    is_open = opening != c.NONE
                    out[self.start_of(opening * is_open) + t.CELL_OWN_BLOCKS + is_rival] += is_open
