"""What the encoder remembers of a game from one step to the next, since a step changes little.

A *memo* is a row of shorts, and one of zeros knows nothing. `Memos` says where its parts lie.
"""

from typing import Any

from ..._engine import codes as c
from ..._engine import keys, native, scoring
from ..._engine.board import Board
from ..._engine.census import Census
from ..._engine.deck import Deck
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from . import pointers


def write_place(key: int, at: int, out: Any) -> None:
    """The columns `x` and `y`. The mask tells the compiler that a key has no sign."""
    out[at] = keys.x_of(key & c.TARGET_MASK)
    out[at + 1] = keys.y_of(key & c.TARGET_MASK)


class Memos:
    def __init__(self, types: list[int], most_tiles: int) -> None:
        """`types` lists the tiles in play."""
        self.type_count = len(types)
        self.nuggets_at = t.MEMO_REMAINING + self.type_count  # Each tile's, as last seen.
        self.tiles_at = self.nuggets_at + most_tiles  # The columns of a tile that never change.
        self.features_at = self.tiles_at + most_tiles * t.TILE_NUGGETS  # An entry for each root.
        self.size = self.features_at + most_tiles * c.TILE_SEGMENTS * t.WIDTH_OF_ENTRY
        if not c.COMPILED:
            self.row_of_type = zeros(c.MAX_TYPES)
        for row in range(len(types)):
            self.row_of_type[types[row]] = row

    def needed_next(self, state: State) -> int:
        """About how much of a memo the next step reads. Only a turn's first needs the entries."""
        if state.phase == c.PHASE_TILE:
            return self.tiles_at + state.base.board.tile_count * t.TILE_NUGGETS
        return self.features_at + state.base.features.segment_count * t.WIDTH_OF_ENTRY

    def write_remaining(self, deck: Deck, memo: Any, at: int, out: Any) -> None:
        if not memo[t.MEMO_HAS_BAG]:
            memo[t.MEMO_HAS_BAG] = 1
            for position in range(deck.size):
                memo[t.MEMO_REMAINING + self.row_of_type[deck.order[position]]] += 1
        for position in range(memo[t.MEMO_DRAWN], deck.drawn):
            memo[t.MEMO_REMAINING + self.row_of_type[deck.order[position]]] -= 1
        memo[t.MEMO_DRAWN] = deck.drawn
        native.copy_range(self.type_count, memo, t.MEMO_REMAINING, out, at)

    def note_tiles(self, board: Board, memo: Any) -> None:
        for tile in range(memo[t.MEMO_TILES], board.tile_count):
            at = self.tiles_at + tile * t.TILE_NUGGETS
            write_place(board.key_of_tile(tile), at + t.TILE_X, memo)
            memo[at + t.TILE_ID] = self.row_of_type[board.tile_shape[tile] >> 2] + 1
            memo[at + t.TILE_TURNS] = board.tile_shape[tile] & 3
        memo[t.MEMO_TILES] = board.tile_count

    def entry(self, feature: int, memo: Any) -> Any:
        return pointers.shorts_from(memo, self.features_at + feature * t.WIDTH_OF_ENTRY)

    def forget_changes(self, state: State, memo: Any) -> None:
        """Call it as a turn begins. A feature changes by a new tile of its own, or by nuggets."""
        count = state.base.board.tile_count
        if state.rules & (c.WITH_FLIER | c.LATER_PIECES):  # These act anywhere on the board.
            pointers.clear(self.entry(0, memo), count * c.TILE_SEGMENTS * t.WIDTH_OF_ENTRY)
            return
        for tile in range(memo[t.MEMO_SETTLED_TILES], count):
            self.forget_tile(state, tile, memo)
        memo[t.MEMO_SETTLED_TILES] = count
        nuggets = pointers.shorts_from(memo, self.nuggets_at)
        if pointers.differ(nuggets, state.gold.lying, count):
            for tile in range(count):
                if nuggets[tile] != state.gold.lying[tile]:
                    nuggets[tile] = state.gold.lying[tile]
                    self.forget_tile(state, tile, memo)

    def forget_tile(self, state: State, tile: int, memo: Any) -> None:
        for index in range(c.TILE_SEGMENTS):
            entry = self.entry(state.base.features.root[tile * c.TILE_SEGMENTS + index], memo)
            entry[t.ENTRY_OWNERS] = 0

    def learn(self, state: State, census: Census, feature: int, entry: Any) -> None:
        """Of a field, the owners alone: counting its cities would take longer than the rest."""
        pointers.clear(entry, t.WIDTH_OF_ENTRY)
        entry[t.ENTRY_OWNERS] = census.owners_of(state.base, feature) | t.IS_KNOWN
        if state.base.features.kind[feature] != c.KIND_FIELD:
            census.measure(state.base, feature)
            entry[t.ENTRY_POINTS] = scoring.appraise(state, census, c.NONE)
            entry[t.ENTRY_OPEN_ENDS] = state.base.features.open_ends[feature]
            entry[t.ENTRY_NUGGETS] = state.gold.lying_on(census)
