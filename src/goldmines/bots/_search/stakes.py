"""What is at stake on each held feature, and how much of it hangs on each figure."""

from ..._engine import codes as c
from ..._engine import followers, scoring
from ..._engine.base_game import BaseGame
from ..._engine.native import real_zeros, zeros
from ..._engine.state import State


def swing(base: BaseGame, feature: int, player: int, strength: int) -> int:
    """What so much more strength changes: 1 for each step from behind to level to ahead."""
    own = 0
    rival = 0
    holders = base.features.holders[feature]
    for holder in range(base.players):
        if holder == player:
            own = strength_on(base, feature, holder)
        elif holders >> holder & 1:
            rival = max(rival, strength_on(base, feature, holder))
    return max(-1, min(own + strength - rival, 1)) - max(-1, min(own - rival, 1))


def strength_on(base: BaseGame, feature: int, player: int) -> int:
    total = 0
    for figure in range(base.figures.count):
        if base.figures.player[figure] == player and followers.feature_of(base, figure) == feature:
            total += base.figures.strength[base.figures.kind[figure]]
    return total


def share_of(base: BaseGame, figure: int) -> int:
    """How many times its feature's points its owner's lead would lose without it: 0 to 2."""
    strength = base.figures.strength[base.figures.kind[figure]]
    return -swing(base, followers.feature_of(base, figure), base.figures.player[figure], -strength)


def rough_stake(state: State, feature: int) -> float:
    """Halfway to what completion would bring. Unlike the evaluation, it holds within a turn."""
    state.census.measure(state.base, feature)
    now = scoring.appraise(state, state.census, c.NONE)
    state.census.imagine_complete()
    complete = scoring.appraise(state, state.census, c.NONE)
    return 0.5 * (now + complete) + state.census.unfinished_cities


def rough_loss(state: State, figure: int) -> float:
    return share_of(state.base, figure) * rough_stake(
        state, followers.feature_of(state.base, figure)
    )


class Stakes:
    """The evaluator notes each held feature here, for the terms of the later expansions."""

    def __init__(self) -> None:
        self.count = 0
        if not c.COMPILED:
            self.held = zeros(c.MAX_FIGURES)
            # For each feature
            self.owners = zeros(c.MAX_SEGMENTS)
            self.points = real_zeros(c.MAX_SEGMENTS)
            self.soon = real_zeros(c.MAX_SEGMENTS)  # The chance of completion in a few turns.

    def note(self, feature: int, owners: int, points: float, soon: float) -> None:
        self.held[self.count] = feature
        self.count += 1
        self.owners[feature] = owners
        self.points[feature] = points
        self.soon[feature] = soon

    def loss(self, base: BaseGame, figure: int) -> float:
        return share_of(base, figure) * self.points[followers.feature_of(base, figure)]
