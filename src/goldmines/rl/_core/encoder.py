"""Writes what one player can see of a state. docs/learning.md describes each column."""

from collections.abc import Mapping
from typing import Any

from ..._engine import codes as c
from ..._engine import keys, reading, scoring, tiles
from ..._engine.features import tile_of
from ..._engine.native import zeros
from ..._engine.state import State
from ..._engine.survey import Survey
from . import codes as t
from . import pointers
from .actions import Actions

# An opening refuses every kind of edge on a side but the one that lies there, or none.
KIND_BY_REFUSED = [(15 ^ bits).bit_length() - 1 if bits else c.NONE for bits in range(16)]


class Encoder:
    def __init__(
        self, actions: Actions, starts: Mapping[str, int], size: int, kinds: list[int]
    ) -> None:
        """`starts` says where each part begins, and `kinds` lists the tiles in play."""
        self.actions = actions
        self.size = size
        self.hand_at, self.players_at = starts["hand"], starts["players"]
        self.remaining_at, self.spots_at = starts["remaining"], starts["spots"]
        self.tiles_at, self.cells_at = starts["tiles"], starts["cells"]
        self.survey = Survey()
        self.visit = 0
        if not c.COMPILED:
            self.row_of_kind = zeros(c.MAX_KINDS)
            self.seat = zeros(c.MAX_PLAYERS)  # How far each player sits after the observer.
            self.fitted = zeros(c.MAX_OPENINGS)  # The last visit in which the tile fitted each row.
            self.sides = zeros(4 * c.MAX_OPENINGS)
        for row in range(len(kinds)):
            self.row_of_kind[kinds[row]] = row

    def observe(self, state: State, observer: int, observation: Any, mask: Any) -> None:
        out, legal = (
            pointers.shorts(observation, self.size),
            pointers.chars(mask, self.actions.total),
        )
        self.write(state, observer, reading.to_move(state), out, legal)

    def write(self, state: State, observer: int, to_move: int, out: Any, mask: Any) -> None:
        """It leaves the legal moves listed in `actions`."""
        pointers.clear(out, self.size)
        pointers.clear(mask, self.actions.total)
        self.visit += 1
        self.observer = observer
        for player in range(state.table.players):
            self.seat[player] = player - observer + state.table.players * (player < observer)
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
            self.write_spots(state, out)

    def write_game(self, state: State, to_move: int, out: Any) -> None:
        out[t.GAME_TILES_LEFT] = state.table.deck.size - state.table.deck.drawn
        out[t.GAME_TILES_PLACED] = state.table.board.tile_count
        out[t.GAME_SEAT] = self.observer
        for position in range(state.table.deck.drawn, state.table.deck.size):
            out[self.remaining_at + self.row_of_kind[state.table.deck.order[position]]] += 1
        if state.phase == c.PHASE_OVER:
            return
        out[t.GAME_DRAW + state.phase] = 1
        out[t.GAME_TURN_PLAYER] = self.seat[state.table.player]
        out[t.GAME_TO_MOVE] = self.seat[to_move]
        out[t.GAME_EXTRA_TURN] = state.traders.in_extra_turn
        out[t.GAME_BUILDER_EXTENDED] = state.traders.builder_extended & (state.phase > c.PHASE_TILE)
        out[t.GAME_RIVER_BEND] = state.river.last_bend
        if state.tile != c.NONE:
            out[t.GAME_HAND] = self.row_of_kind[state.tile] + 1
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
        for player in range(state.table.players):
            at = self.players_at + self.seat[player] * t.WIDTH_OF_PLAYER
            out[at + t.PLAYER_SCORE] = state.table.ledger.scores[player]
            out[at + t.PLAYER_NUGGETS] = state.gold.held[player]
            first = player * c.MAX_ACTIONS + c.FIRST_FIGURE
            for figure in range(t.FIGURES):
                out[at + t.PLAYER_FOLLOWER + figure] = state.table.figures.supply[first + figure]
            for good in range(c.GOODS):
                out[at + t.PLAYER_WINE + good] = state.traders.goods[good * c.MAX_PLAYERS + player]

    def write_tiles(self, state: State, out: Any) -> None:
        for tile in range(state.table.board.tile_count):
            at = self.tiles_at + tile * t.WIDTH_OF_TILE
            key, shape = state.table.board.key_of_tile(tile), state.table.board.tile_shape[tile]
            out[at + t.TILE_X] = keys.x_of(key)
            out[at + t.TILE_Y] = keys.y_of(key)
            out[at + t.TILE_ID] = self.row_of_kind[shape >> 2] + 1
            out[at + t.TILE_TURNS] = shape & 3
            out[at + t.TILE_NUGGETS] = state.gold.lying[tile]
        for index in range(state.gold.claimed_count):
            tile = state.gold.claimed[index]
            at = self.tiles_at + tile * t.WIDTH_OF_TILE + t.TILE_CLAIMANTS
            for player in range(state.table.players):
                out[at] |= (state.gold.claimants[tile] >> player & 1) << self.seat[player]

    def write_figures(self, state: State, out: Any) -> None:
        """A figure only ever goes on the tile just placed, so no tile holds two."""
        for figure in range(state.table.figures.count):
            segment = state.table.figures.segment[figure]
            player = state.table.figures.player[figure]
            tile = tile_of(segment)
            at = self.tiles_at + tile * t.WIDTH_OF_TILE
            out[at + t.TILE_FIGURE] = state.table.figures.kind[figure] - c.FIRST_FIGURE + 1
            out[at + t.TILE_FIGURE_OWNER] = self.seat[player]
            out[at + t.TILE_FIGURE_SPOT] = tiles.SPOT[state.table.features.face[segment]]

    def mark_owners(self, state: State, out: Any) -> None:
        for held in range(self.survey.list_held(state.table, False)):
            self.survey.measure(state.table, self.survey.held[held])
            for index in range(self.survey.size):
                at = self.tiles_at + self.survey.tile[index] * t.WIDTH_OF_TILE
                self.write_owners(self.survey.owners, at + t.TILE_OWN, out)

    def mark_blocks(self, state: State, out: Any) -> None:
        for figure in range(state.table.figures.count):
            segment = state.table.figures.segment[figure]
            if state.table.features.kind[segment] >= c.KIND_MONASTERY:
                centre = state.table.board.key_of_tile(tile_of(segment))
                column = t.CELL_OWN_BLOCKS + (state.table.figures.player[figure] != self.observer)
                for place in range(c.BLOCK):
                    opening = state.table.board.opening_at(keys.in_block(centre, place))
                    if opening != c.NONE:
                        row = self.actions.row[opening]
                        out[self.cells_at + row * t.WIDTH_OF_CELL + column] += 1

    def write_cells(self, state: State, out: Any) -> None:
        """It also lists in `sides` those to describe. Branching on each would be mispredicted."""
        for index in range(self.actions.moves.count):
            row = (self.actions.action[index] - self.actions.first_cell_action) >> 2
            self.fitted[row] = self.visit
        count = 0
        for opening in range(state.table.board.open_count):
            row = self.actions.row[opening]
            at = self.cells_at + row * t.WIDTH_OF_CELL
            out[at + t.CELL_X] = keys.x_of(state.table.board.key[opening])
            out[at + t.CELL_Y] = keys.y_of(state.table.board.key[opening])
            for side in range(4):
                kind = KIND_BY_REFUSED[state.table.board.refused[opening] >> 4 * side & 15]
                out[at + t.FIRST_SIDE + side * t.WIDTH_OF_FEATURE + t.FEATURE_KIND] = kind + 1
                self.sides[count] = opening * 4 + side
                count += (
                    (self.fitted[row] == self.visit) & (kind != c.NONE) & (kind != c.KIND_RIVER)
                )
        for index in range(count):
            self.write_side(state, self.sides[index] >> 2, self.sides[index] & 3, out)

    def write_side(self, state: State, opening: int, side: int, out: Any) -> None:
        segment = state.table.board.segment_facing(opening, 4 * side + c.MIDDLE_PORT)
        feature = state.table.features.root[segment]
        at = self.cells_at + self.actions.row[opening] * t.WIDTH_OF_CELL
        at += t.FIRST_SIDE + side * t.WIDTH_OF_FEATURE
        if state.table.features.kind[feature] == c.KIND_FIELD:
            # Its owners alone: counting the cities of every field would take longer than the rest.
            self.write_owners(self.survey.owners_of(state.table, feature), at + t.FEATURE_OWN, out)
        else:
            self.write_feature(state, feature, at, out)

    def write_spots(self, state: State, out: Any) -> None:
        first = state.table.last_tile() * c.TILE_SEGMENTS
        for segment in range(first, first + tiles.SEGMENT_COUNT[state.tile]):
            at = self.spots_at + tiles.SPOT[state.table.features.face[segment]] * t.WIDTH_OF_FEATURE
            self.write_feature(state, state.table.features.root[segment], at, out)

    def write_feature(self, state: State, feature: int, at: int, out: Any) -> None:
        self.survey.measure(state.table, feature)
        out[at + t.FEATURE_KIND] = self.survey.kind + 1
        out[at + t.FEATURE_POINTS] = scoring.appraise(state, self.survey, c.NONE)
        if self.survey.kind >= c.KIND_MONASTERY:
            out[at + t.FEATURE_OPEN_ENDS] = c.BLOCK - self.survey.size
        elif self.survey.kind != c.KIND_FIELD:
            out[at + t.FEATURE_OPEN_ENDS] = state.table.features.open_ends[feature]
        out[at + t.FEATURE_NUGGETS] = state.gold.lying_on(self.survey)
        self.write_owners(self.survey.owners, at + t.FEATURE_OWN, out)

    def write_owners(self, owners: int, at: int, out: Any) -> None:
        """The columns `own` and `rival`."""
        out[at] |= owners >> self.observer & 1
        out[at + 1] |= owners & ~(1 << self.observer) != 0
