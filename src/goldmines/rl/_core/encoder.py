"""Writes what one player can see of a state. docs/learning.md describes each column."""

from array import array
from collections.abc import Mapping
from typing import Any

from ..._engine import codes as c
from ..._engine import native, reading, tiles
from ..._engine.features import tile_of
from ..._engine.state import State
from . import codes as t
from . import pointers
from .actions import Actions
from .cells import Cells
from .describer import Describer
from .memo import Memos


class Encoder:
    def __init__(
        self, actions: Actions, starts: Mapping[str, int], size: int, types: list[int]
    ) -> None:
        """`starts` says where each part begins, and `types` lists the tiles in play."""
        self.actions = actions
        self.size = size
        self.hand_at, self.players_at = starts["hand"], starts["players"]
        self.remaining_at, self.spots_at = starts["remaining"], starts["spots"]
        self.tiles_at = starts["tiles"]
        self.ahead = self.actions.ahead
        self.describer = Describer(self.ahead)
        self.memos = Memos(types, (starts["cells"] - self.tiles_at) // t.WIDTH_OF_TILE)
        self.cells = Cells(starts["cells"], actions, self.describer, self.memos)
        self.buffer_of_memo = array("h", [0]) * self.memos.size

    def observe(self, state: State, observer: int, observation: Any, mask: Any) -> None:
        out, legal = (
            pointers.shorts(observation, self.size),
            pointers.chars(mask, self.actions.total),
        )
        memo = pointers.shorts(self.buffer_of_memo, self.memos.size)
        pointers.clear(memo, self.memos.size)
        self.write(state, observer, memo, out, legal)
        self.actions.check_known()

    def write(self, state: State, observer: int, memo: Any, out: Any, mask: Any) -> None:
        """It leaves the legal moves listed in `actions`."""
        to_move = reading.to_move(state)
        pointers.clear(out, self.size)
        self.ahead.fetch_more()
        pointers.clear(mask, self.actions.total)
        self.describer.take_side(observer, state.base.players)
        self.actions.list_legal(state)
        self.ahead.fetch_more()
        for index in range(self.actions.moves.count):
            mask[self.actions.action[index]] = observer == to_move
        self.write_players(state, out)
        self.write_game(state, to_move, out)
        self.ahead.fetch_more()
        self.memos.write_remaining(state.base.deck, memo, self.remaining_at, out)
        self.write_tiles(state, memo, out)
        self.ahead.fetch_more()
        self.write_figures(state, out)
        self.ahead.fetch_more()
        if state.phase == c.PHASE_TILE:
            self.cells.write(state, memo, out)
        if state.phase == c.PHASE_GOLD or state.phase == c.PHASE_TAKE:
            self.mark_owners(state, out)
        if state.phase == c.PHASE_GOLD or state.phase == c.PHASE_FIGURE:
            self.describer.write_spots(state, state.base.last_tile(), self.spots_at, out)
        self.actions.blocks.write(state, self.actions.moves, self.describer, out)

    def write_game(self, state: State, to_move: int, out: Any) -> None:
        out[t.GAME_TILES_LEFT] = state.base.deck.size - state.base.deck.drawn
        out[t.GAME_TILES_PLACED] = state.base.board.tile_count
        out[t.GAME_SEAT] = self.describer.observer
        if state.phase == c.PHASE_OVER:
            return
        if state.phase <= c.PHASE_TAKE:  # A later expansion's block shows its own phases.
            out[t.GAME_DRAW + state.phase] = 1
        out[t.GAME_TURN_PLAYER] = self.describer.seat[state.base.player]
        out[t.GAME_TO_MOVE] = self.describer.seat[to_move]
        out[t.GAME_EXTRA_TURN] = state.traders.in_extra_turn
        out[t.GAME_RIVER_BEND] = state.river.last_bend
        if state.tile != c.NONE:
            out[t.GAME_BUILDER_EXTENDED] = state.traders.builder_extended & (
                state.phase > c.PHASE_TILE
            )
            out[t.GAME_HAND] = self.memos.row_of_type[state.tile] + 1
            self.write_hand(state.tile * 4, out)

    def write_hand(self, shape: int, out: Any) -> None:
        for side in range(4):
            at = self.hand_at + side * t.WIDTH_OF_HAND
            kind = tiles.EDGE_KIND[shape * 4 + side]
            out[at + t.HAND_KIND] = kind + 1
            if kind == c.KIND_ROAD or kind == c.KIND_CITY:
                face = shape * c.TILE_SEGMENTS + tiles.on_side(shape, side)
                out[at + t.HAND_REACH] = tiles.ENDS[face]

    def write_players(self, state: State, out: Any) -> None:
        for player in range(state.base.players):
            at = self.players_at + self.describer.seat[player] * t.WIDTH_OF_PLAYER
            out[at + t.PLAYER_SCORE] = min(state.base.ledger.scores[player], t.MOST_IN_A_COLUMN)
            out[at + t.PLAYER_NUGGETS] = state.gold.held[player]
            first = player * c.SUPPLY_SLOTS + c.FIRST_FIGURE
            for figure in range(t.FIGURES):
                out[at + t.PLAYER_FOLLOWER + figure] = state.base.figures.supply[first + figure]
            for good in range(c.GOODS):
                out[at + t.PLAYER_WINE + good] = state.traders.goods[good * c.MAX_PLAYERS + player]

    def write_tiles(self, state: State, memo: Any, out: Any) -> None:
        self.memos.note_tiles(state.base.board, memo)
        noted, first = pointers.shorts_from(memo, self.memos.tiles_at), self.tiles_at
        for tile in range(state.base.board.tile_count):
            at = first + tile * t.WIDTH_OF_TILE
            native.copy_range(t.TILE_NUGGETS, noted, tile * t.TILE_NUGGETS, out, at)
            out[at + t.TILE_NUGGETS] = state.gold.lying[tile]
        for index in range(state.gold.claimed_count):
            tile = state.gold.claimed[index]
            at = self.tiles_at + tile * t.WIDTH_OF_TILE + t.TILE_CLAIMANTS
            for player in range(state.base.players):
                out[at] |= (state.gold.claimants[tile] >> player & 1) << self.describer.seat[player]

    def write_figures(self, state: State, out: Any) -> None:
        """Of several on one tile it shows the last. An expansion's block then has them all."""
        for figure in range(state.base.figures.count):
            segment = state.base.figures.segment[figure]
            player = state.base.figures.player[figure]
            tile = tile_of(segment)
            at = self.tiles_at + tile * t.WIDTH_OF_TILE
            out[at + t.TILE_FIGURE] = state.base.figures.kind[figure] - c.FIRST_FIGURE + 1
            out[at + t.TILE_FIGURE_OWNER] = self.describer.seat[player]
            out[at + t.TILE_FIGURE_SPOT] = tiles.SPOT[state.base.features.face[segment]]

    def mark_owners(self, state: State, out: Any) -> None:
        for held in range(self.describer.census.list_held(state.base, False)):
            self.describer.census.measure(state.base, self.describer.census.held[held])
            for index in range(self.describer.census.size):
                at = self.tiles_at + self.describer.census.tile[index] * t.WIDTH_OF_TILE
                self.describer.write_owners(self.describer.census.owners, at + t.TILE_OWN, out)
