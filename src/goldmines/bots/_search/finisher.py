"""Finds how often some players could finish a feature, by dealing out the tiles left many times.

They lay each tile of theirs that brings it nearer to completion. Other tiles play no part.
"""

from ..._engine import choices, keys, native, tiles, turn
from ..._engine import codes as c
from ..._engine.features import tile_of
from ..._engine.moves import Moves, detail_of
from ..._engine.native import zeros
from ..._engine.rng import Rng
from ..._engine.state import State
from . import codes as t
from .bag import Bag


class Finisher:
    """`segment` is any of the feature's, and `builders` has a bit for each player who tries."""

    def __init__(self, state: State, segment: int, builders: int) -> None:
        self.root, self.line, self.trial = State(), State(), State()
        self.root.copy_from(state)
        self.segment = segment
        self.builders = builders
        self.bag = Bag()
        self.bag.fill(self.root.base.deck)
        self.rng = Rng(0)
        self.moves = Moves()
        if not c.COMPILED:
            self.gap = zeros(c.MAX_OPENINGS)  # The openings last found.
            self.wanted = zeros(c.MAX_OPENINGS)  # Those of the line being dealt.

    def chance(self, deals: int) -> float:
        finished = 0
        with native.nogil:
            for _ in range(deals):
                finished += self.deal()
        return finished * 1.0 / deals

    def deal(self) -> bool:
        self.line.copy_from(self.root)
        self.line.base.deck.shuffle(self.rng)
        self.look_at_line()
        player = self.line.base.player
        if self.line.phase == c.PHASE_TILE:
            self.offer(self.line.tile, player)
        if self.line.phase != c.PHASE_DRAW:
            player = self.line.base.after(player)
        while self.work_left > 0 and self.line.base.deck.drawn < self.line.base.deck.size:
            self.offer(self.line.base.deck.draw(), player)
            player = self.line.base.after(player)
        return self.work_left == 0

    def offer(self, tile_type: int, player: int) -> None:
        if not choices.only_edges_matter(self.line, tile_type):
            self.continue_river(tile_type)
        elif self.builders >> player & 1:
            self.lay_if_it_helps(tile_type)

    def continue_river(self, tile_type: int) -> None:
        self.moves.count = 0
        if choices.fits_anywhere(self.line, tile_type):
            self.line.river.list_moves(self.line.base, tile_type, self.moves)
            turns = detail_of(self.moves.move[self.rng.below(self.moves.count)])
            self.lay(self.line.base.board.opening_at(self.line.river.mouth), tile_type * 4 + turns)

    def lay_if_it_helps(self, tile_type: int) -> None:
        least = self.work_left
        best_opening = c.NONE
        best_shape = c.NONE
        for index in range(self.wanted_count):
            for shape in range(tile_type * 4, tile_type * 4 + tiles.DISTINCT_ROTATIONS[tile_type]):
                if choices.objection_to_placement(self.line, self.wanted[index], shape) == c.LEGAL:
                    self.trial.copy_from(self.line)
                    turn.lay_tile(self.trial, self.wanted[index], shape)
                    work = self.work_in(self.trial)
                    if work < least:
                        least = work
                        best_opening = self.wanted[index]
                        best_shape = shape
        if best_opening != c.NONE:
            self.lay(best_opening, best_shape)

    def lay(self, opening: int, shape: int) -> None:
        turn.lay_tile(self.line, opening, shape)
        self.look_at_line()

    def look_at_line(self) -> None:
        self.work_left = self.work_in(self.line)
        self.wanted_count = self.gap_count
        for index in range(self.gap_count):
            self.wanted[index] = self.gap[index]

    def work_in(self, state: State) -> float:
        """1 for each cell to be filled, and more where few tiles would do. 0 once complete."""
        self.gap_count = 0
        kind = state.base.features.kind[self.segment]
        work = 0.0
        question = t.ASK_FITTING
        if kind >= c.KIND_MONASTERY:
            work += self.find_gaps_in_block(state)
        else:
            self.find_open_ends(state)
            question = t.ASK_CLOSING_CITY if kind == c.KIND_CITY else t.ASK_CLOSING_ROAD
        for index in range(self.gap_count):
            refused = state.base.board.refused[self.gap[index]]
            closing = self.bag.count(refused, question)
            extending = self.bag.count(refused, t.ASK_FITTING) - closing
            work += 1 + 2 / (closing + 0.2 * extending + 0.05)
        return work

    def find_gaps_in_block(self, state: State) -> int:
        """Returns the number of empty cells that touch no tile yet."""
        out_of_reach = 0
        middle = state.base.board.key_of_tile(tile_of(self.segment))
        for place in range(c.BLOCK):
            key = keys.in_block(middle, place)
            if state.base.board.tile_at(key) == c.NONE:
                opening = state.base.board.opening_at(key)
                out_of_reach += opening == c.NONE
                self.note_gap(opening)
        return out_of_reach

    def find_open_ends(self, state: State) -> None:
        segment = self.segment
        while True:
            tile = tile_of(segment)
            for side in range(4):
                index = tiles.on_side(state.base.board.tile_shape[tile], side)
                if index != c.NONE and tile * c.TILE_SEGMENTS + index == segment:
                    key = keys.beside(state.base.board.key_of_tile(tile), side)
                    self.note_gap(state.base.board.opening_at(key))
            segment = state.base.features.ring[segment]
            if segment == self.segment:
                break

    def note_gap(self, opening: int) -> None:
        for index in range(self.gap_count):
            if self.gap[index] == opening:
                return
        if opening != c.NONE:
            self.gap[self.gap_count] = opening
            self.gap_count += 1
