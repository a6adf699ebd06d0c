"""Finds the dragon's best step, if each later walker also takes the best for themselves (max-n).

A *meal* is a set of the figures within reach, a bit for each. Their worth is a rough one.
"""

from ..._engine import codes as c
from ..._engine import followers, keys, native
from ..._engine.expansions.dragon import Walk
from ..._engine.features import tile_of
from ..._engine.moves import packed
from ..._engine.native import real_zeros, zeros
from ..._engine.state import State
from . import codes as t
from . import stakes
from .terms import dragon

WORTH_OF_A_HELPER = 2.0  # A builder or a pig.
WORTH_OF_COMING_HOME = 1.0


class Hunt:
    def __init__(self) -> None:
        self.walk = Walk()
        self.count = 0
        if not c.COMPILED:
            self.prey_on = zeros(c.MAX_TILES)
            # For each prey
            self.x = zeros(t.MAX_PREY)
            self.y = zeros(t.MAX_PREY)
            self.owner = zeros(t.MAX_PREY)
            self.loss = real_zeros(t.MAX_PREY)
            # For each length of the walk
            self.steps = zeros(4 * (c.DRAGON_STEPS + 1))
            self.best_step = zeros(c.DRAGON_STEPS + 1)

    def quick_choice(self, state: State) -> int:
        self.find_prey(state)
        self.walk.copy_from(state.walk)
        self.best_meal(state, state.walk.walker)
        return packed(c.DO_DRAGON, self.best_step[state.walk.length], 0)

    def find_prey(self, state: State) -> None:
        self.count = 0
        for tile in range(state.base.board.tile_count):
            self.prey_on[tile] = 0
        steps_left = c.DRAGON_STEPS + 1 - state.walk.length
        for figure in range(state.base.figures.count):
            segment = state.base.figures.segment[figure]
            if self.count < t.MAX_PREY and dragon.distance(state.base, segment) <= steps_left:
                self.prey_on[tile_of(segment)] |= 1 << self.count
                self.x[self.count] = keys.x_of(followers.key_of(state.base, segment))
                self.y[self.count] = keys.y_of(followers.key_of(state.base, segment))
                self.owner[self.count] = state.base.figures.player[figure]
                self.loss[self.count] = WORTH_OF_A_HELPER
                if state.base.figures.kind[figure] <= c.LAST_FOLLOWER:
                    self.loss[self.count] = stakes.rough_loss(state, figure) - WORTH_OF_COMING_HOME
                self.count += 1

    def best_meal(self, state: State, walker: int) -> int:
        """What the rest of the walk eats. It moves the state's dragon, and puts it back."""
        if not self.walk.asks(state.base, state.fairy):
            return 0
        length, start, count = self.walk.length, state.base.barred_tile, self.walk.step_count
        native.copy_range(count, self.walk.step, 0, self.steps, 4 * length)
        best = 0
        most = -1e9
        for index in range(count):
            key = self.steps[4 * length + index]
            tile = state.base.board.tile_at(key)
            meal = self.prey_on[tile]
            if self.smells_prey(key, c.DRAGON_STEPS - length):
                state.base.barred_tile = self.walk.path[length] = tile
                self.walk.length = length + 1
                meal |= self.best_meal(state, state.base.after(walker))
            gain = self.gain(meal, walker, state.base.players)
            if gain > most:
                best = meal
                most = gain
                self.best_step[length] = key
        state.base.barred_tile = self.walk.path[length] = start
        self.walk.length = length
        return best

    def smells_prey(self, key: int, steps_left: int) -> bool:
        x, y = keys.x_of(key), keys.y_of(key)
        for prey in range(self.count if steps_left else 0):
            if 0 < abs(self.x[prey] - x) + abs(self.y[prey] - y) <= steps_left:
                return True
        return False

    def gain(self, meal: int, walker: int, players: int) -> float:
        """To the walker's lead over the mean of the others."""
        total = 0.0
        while meal:
            prey = native.lowest_bit(meal)
            meal &= meal - 1
            total += self.loss[prey] * (1 - players if self.owner[prey] == walker else 1)
        return total
