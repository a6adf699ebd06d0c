"""Which move to try first: the one that was best most lately, and then by the points it gains.

A few tiles change little on a large board, so a move that is good in one line is good in most.
"""

from ...._engine import codes as c
from ...._engine.native import zeros
from ...._engine.rng import GAMMA, MASK_64
from ...._engine.state import State
from . import codes as e
from . import glance
from .work import Level, Work, undrawn_count


def mixed(key: int, number: int) -> int:
    return ((key ^ key >> 32) + number) * GAMMA & MASK_64


def occasion_of(state: State) -> int:
    """What a move is remembered with: the turn, its tile, and where that lies if it is placed."""
    key = mixed(state.phase * c.MAX_PLAYERS + state.decider, undrawn_count(state) << 8)
    if state.phase == c.PHASE_TILE:
        return mixed(key, state.tile)
    tile = state.base.last_tile()
    key = mixed(key, state.base.board.tile_shape[tile])
    return mixed(key, state.base.board.key_of_tile(tile))


class Ordering:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.favours = e.FIRST_FAVOUR
        if not c.COMPILED:
            self.key = zeros(e.ORDER_SLOTS)
            self.priority = zeros(e.ORDER_SLOTS)

    def rate(self, state: State, level: Level, occasion: int) -> None:
        """Give each of the level's moves its priority."""
        before = e.FIRST_FAVOUR  # The lead as things stand, once it is needed.
        for index in range(level.moves.count):
            key = mixed(occasion, level.moves.move[index])
            slot = key >> 64 - e.ORDER_BITS
            if self.key[slot] != key and not self.work.has_ended:
                if before == e.FIRST_FAVOUR:
                    level.state.copy_from(state)
                    before = glance.projected_lead(level.state, state.decider)
                self.work.branch(state, level, level.moves.move[index])
                after = glance.lead_after_turn(self.work, level.state, level.next, state.decider)
                self.key[slot] = key
                self.priority[slot] = after - before
            level.priority[index] = self.priority[slot]

    def favour(self, occasion: int, move: int) -> None:
        key = mixed(occasion, move)
        slot = key >> 64 - e.ORDER_BITS
        if self.key[slot] != key or self.priority[slot] != self.favours:
            self.favours = self.favours % (1 << 30) + 1
            self.key[slot] = key
            self.priority[slot] = self.favours


def take_next(level: Level, tried: int) -> int:
    """The foremost of the moves after the first `tried`, which takes its place among those."""
    best = tried
    for index in range(tried + 1, level.moves.count):
        if level.priority[index] > level.priority[best]:
            best = index
    move = level.moves.move[best]
    level.moves.move[best] = level.moves.move[tried]
    level.priority[best] = level.priority[tried]
    return move
