"""Writes what one player can see of a state. docs/learning.md describes each column."""

from collections.abc import Mapping
from typing import Any

from ..._engine import codes as c
from ..._engine import keys, reading, tiles
from ..._engine.features import tile_of
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from . import pointers
from .actions import Actions
from .describer import Describer

# An opening refuses every kind of edge on a side but the one that lies there, or none.
KIND_BY_REFUSED = [(15 ^ bits).bit_length() - 1 if bits else c.NONE for bits in range(16)]


class Encoder:
    def __init__(
        self, actions: Actions, starts: Mapping[str, int], size: int, types: list[int]
    ) -> None:
        """`starts` says where each part begins, and `kinds` lists the tiles in play."""
        self.actions = actions
        self.size = size
        self.hand_at, self.players_at = starts["hand"], starts["players"]
        self.remaining_at, self.spots_at = starts["remaining"], starts["spots"]
        self.tiles_at, self.cells_at = starts["tiles"], starts["cells"]
        self.describer = Describer()
        self.visit = 0
        if not c.COMPILED:
            self.row_of_type = zeros(c.MAX_TYPES)
            self.fitted = zeros(c.MAX_OPENINGS)  # The last visit in which the tile fitted each row.
            self.sides = zeros(4 * c.MAX_OPENINGS)
        for row in range(len(types)):
            self.row_of_type[types[row]] = row

    def observe(self, state: State, observer: int, observation: Any, mask: Any) -> None:
        out, legal = (
            pointers.shorts(observation, self.size),
            pointers.chars(mask, self.actions.total),
        )
        self.write(state, observer, reading.to_move(state), out, legal)
        self.actions.check_known()

    def write(self, state: State, observer: int, to_move: int, out: Any, mask: Any) -> None:
        """It leaves the legal moves listed in `actions`."""
        pointers.clear(out, self.size)
        pointers.clear(mask, self.actions.total)
        self.visit += 1
        self.describer.take_side(observer, state.base.players)
        self.write_players(state, out)
        self.actions.list_legal(state)
        for index in range(self.actions.moves.count):
            mask[self.actions.action[index]] = observer == to_move
        self.write_game(state, to_move, out)
        self.write_tiles(state, out)
        self.write_figures(state, out)
        if state.phase == c.PHASE_TILE:
            self.write_cells(state, out)
            self.mark_blocks(state, out)
        if state.phase == c.PHASE_GOLD or state.phase == c.PHASE_TAKE:
            self.mark_owners(state, out)
        if state.phase == c.PHASE_GOLD or state.phase == c.PHASE_FIGURE:
            self.describer.write_spots(state, state.base.last_tile(), self.spots_at, out)
        self.actions.blocks.write(state, self.actions.moves, self.describer, out)

    def write_game(self, state: State, to_move: int, out: Any) -> None:
        out[t.GAME_TILES_LEFT] = state.base.deck.size - state.base.deck.drawn
        out[t.GAME_TILES_PLACED] = state.base.board.tile_count
        out[t.GAME_SEAT] = self.describer.observer
        for position in range(state.base.deck.drawn, state.base.deck.size):
            out[self.remaining_at + self.row_of_type[state.base.deck.order[position]]] += 1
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
            out[t.GAME_HAND] = self.row_of_type[state.tile] + 1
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

    def write_tiles(self, state: State, out: Any) -> None:
        for tile in range(state.base.board.tile_count):
            at = self.tiles_at + tile * t.WIDTH_OF_TILE
            key, shape = state.base.board.key_of_tile(tile), state.base.board.tile_shape[tile]
            out[at + t.TILE_X] = keys.x_of(key)
            out[at + t.TILE_Y] = keys.y_of(key)
            out[at + t.TILE_ID] = self.row_of_type[shape >> 2] + 1
            out[at + t.TILE_TURNS] = shape & 3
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

    def mark_blocks(self, state: State, out: Any) -> None:
        for figure in range(state.base.figures.count):
            segment = state.base.figures.segment[figure]
            if state.base.features.kind[segment] >= c.KIND_MONASTERY:
                centre = state.base.board.key_of_tile(tile_of(segment))
                column = t.CELL_OWN_BLOCKS + (
                    state.base.figures.player[figure] != self.describer.observer
                )
                for place in range(c.BLOCK):
                    opening = state.base.board.opening_at(keys.in_block(centre, place))
                    if opening != c.NONE:
                        row = self.actions.row[opening]
                        out[self.cells_at + row * t.WIDTH_OF_CELL + column] += 1

    def write_cells(self, state: State, out: Any) -> None:
        """It also lists in `sides` those to describe. Branching on each would be mispredicted."""
        for index in range(self.actions.moves.count):
            row = (self.actions.action[index] - self.actions.first_cell_action) >> 2
            self.fitted[row] = self.visit
        count = 0
        for opening in range(state.base.board.open_count):
            row = self.actions.row[opening]
            at = self.cells_at + row * t.WIDTH_OF_CELL
            out[at + t.CELL_X] = keys.x_of(state.base.board.key[opening])
            out[at + t.CELL_Y] = keys.y_of(state.base.board.key[opening])
            for side in range(4):
                kind = KIND_BY_REFUSED[state.base.board.refused[opening] >> 4 * side & 15]
                out[at + t.FIRST_SIDE + side * t.WIDTH_OF_FEATURE + t.FEATURE_KIND] = kind + 1
                self.sides[count] = opening * 4 + side
                count += (
                    (self.fitted[row] == self.visit) & (kind != c.NONE) & (kind != c.KIND_RIVER)
                )
        for index in range(count):
            self.write_side(state, self.sides[index] >> 2, self.sides[index] & 3, out)

    def write_side(self, state: State, opening: int, side: int, out: Any) -> None:
        segment = state.base.board.segment_facing(opening, 4 * side + c.MIDDLE_PORT)
        feature = state.base.features.root[segment]
        at = self.cells_at + self.actions.row[opening] * t.WIDTH_OF_CELL
        at += t.FIRST_SIDE + side * t.WIDTH_OF_FEATURE
        if state.base.features.kind[feature] == c.KIND_FIELD:
            # Its owners alone: counting the cities of every field would take longer than the rest.
            self.describer.write_owners(
                self.describer.census.owners_of(state.base, feature), at + t.FEATURE_OWN, out
            )
        else:
            self.describer.write_feature(state, feature, at, out)
