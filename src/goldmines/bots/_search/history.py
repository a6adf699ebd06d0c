"""Remembers what each placement gained, so that the later turns of a search skip the poor ones.

The lines of a search differ in a few cells. Everywhere else a tile gains about what it did when
it was last tried there. A placement is known by a hash of the cell's surroundings.
"""

from ..._engine import codes as c
from ..._engine import keys, native
from ..._engine.base_game import BaseGame
from ..._engine.board import ports_met
from ..._engine.features import tile_of
from ..._engine.moves import Moves, target_of
from ..._engine.native import real_zeros, zeros
from ..._engine.rng import GAMMA, MASK_64
from ..._engine.state import State
from . import codes as t


def mixed(key: int, more: int) -> int:
    key = ((key ^ more) * GAMMA) & MASK_64
    return key ^ key >> 29


class History:
    def __init__(self) -> None:
        self.search = 0
        if not c.COMPILED:
            self.known = zeros(t.HISTORY_SLOTS)
            self.gain = real_zeros(t.HISTORY_SLOTS)
            self.best_gain = real_zeros(t.PLACEMENTS_RETRIED)
            # For each opening, a hash of what is held there, and one of all that runs into it
            self.held = zeros(c.MAX_OPENINGS)
            self.met = zeros(c.MAX_OPENINGS)
            self.key = zeros(c.MAX_MOVES)  # For each placement.

    def forget(self) -> None:
        self.search += 1

    def prune(self, state: State, moves: Moves) -> None:
        """Leave the placements that are new, and the best few of the others."""
        self.look_at_openings(state.base)
        player = state.base.player
        hand = 2 * state.base.figures.in_hand[player]
        hand += state.base.figures.supply[player * c.SUPPLY_SLOTS + c.DO_FOLLOWER] == 1
        whose = mixed(mixed(mixed(0, self.search), hand * c.MAX_PLAYERS + player), state.tile)
        for place in range(t.PLACEMENTS_RETRIED):
            self.best_gain[place] = -1e9
        for index in range(moves.count):
            around = self.surroundings(state.base, target_of(moves.move[index]))
            key = self.key[index] = mixed(mixed(whose, moves.move[index]), around)
            if self.known[key % t.HISTORY_SLOTS] == key:
                self.rank_gain(self.gain[key % t.HISTORY_SLOTS])
        least = max(
            self.best_gain[t.PLACEMENTS_RETRIED - 1], self.best_gain[0] - t.SHORTLIST_MARGIN
        )
        kept = 0
        for index in range(moves.count):
            key = self.key[kept] = self.key[index]
            moves.move[kept] = moves.move[index]
            slot = key % t.HISTORY_SLOTS
            kept += self.known[slot] != key or self.gain[slot] >= least
        moves.count = kept

    def note(self, index: int, gain: float) -> None:
        """For a placement that `prune` has left. The hair keeps equal gains from all staying."""
        slot = self.key[index] % t.HISTORY_SLOTS
        self.known[slot] = self.key[index]
        self.gain[slot] = gain + 1e-9 * slot

    def rank_gain(self, gain: float) -> None:
        for place in range(t.PLACEMENTS_RETRIED):
            better = max(gain, self.best_gain[place])
            gain = min(gain, self.best_gain[place])
            self.best_gain[place] = better

    def look_at_openings(self, base: BaseGame) -> None:
        for opening in range(base.board.open_count):
            held = met = 0
            ports = ports_met(base.board.refused[opening])
            while ports:
                feature = base.features.root[
                    base.board.segment_facing(opening, native.lowest_bit(ports))
                ]
                ports &= ports - 1
                # A field grows nearly every turn. Any other feature's ring changes as it does.
                is_line = base.features.kind[feature] != c.KIND_FIELD
                holders = base.features.holders[feature]
                met = mixed(met, holders + 64 * is_line * base.features.ring[feature])
                held += (
                    holders
                    * is_line
                    * (base.board.refused[opening] + base.features.open_ends[feature])
                )
            self.held[opening] = held
            self.met[opening] = met
        for index in range(base.features.watched_count):
            monastery = base.features.watched[index]
            middle = base.board.key_of_tile(tile_of(monastery))
            for place in range(c.BLOCK if base.features.holders[monastery] else 0):
                opening = base.board.opening_at(keys.in_block(middle, place))
                if opening != c.NONE:
                    mark = base.board.refused[opening] + min(base.features.open_ends[monastery], 3)
                    self.held[opening] = (
                        self.held[opening] + base.features.holders[monastery] * mark
                    )

    def surroundings(self, base: BaseGame, cell: int) -> int:
        opening = base.board.opening_at(cell)
        around = mixed(self.met[opening], self.held[opening])
        for side in range(4):
            if not base.board.refused[opening] >> 4 * side & 15:
                other = base.board.opening_at(keys.beside(cell, side))
                around = mixed(around, 0 if other == c.NONE else self.held[other])
        return around
