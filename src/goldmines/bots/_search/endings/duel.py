"""Expectimax for two players, with alpha-beta at decisions and Ballard's Star2 where chance moves.

A value is a player's chance of winning less that of losing, or else their lead in points. One at
or below `alpha` is only an upper bound, and one at or above `beta` only a lower one. A search uses
up the state that it is given.
"""

from ...._engine import codes as c
from ...._engine import native
from ...._engine.state import State
from . import alike, footprint
from . import codes as e
from .ordering import Ordering, occasion_of, take_next
from .work import Level, Work, lead_of, undrawn_count

# In a search for points, a turn with two or more tiles after it tries only so many placements.
NARROW = 4


class Duel:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.ordering = Ordering(work)
        self.is_for_points = False
        self.limit = 1.0  # No value is further from 0.
        self.has_narrowed = False

    def win_after(self, plan: list[int], player: int, floor: float, ceiling: float) -> float:
        """The player's chance, with a tie as half. Outside those limits it is only a bound."""
        self.is_for_points, self.limit = False, 1.0
        return (self.value_after(plan, player, 2 * floor - 1, 2 * ceiling - 1) + 1) / 2

    def lead_after(self, plan: list[int], player: int, floor: float) -> tuple[float, bool]:
        """The same for the lead when both play for points, and whether every move was tried."""
        self.is_for_points, self.limit, self.has_narrowed = True, e.MAX_LEAD, False
        lead = self.value_after(plan, player, floor, e.MAX_LEAD)
        return lead, not self.has_narrowed

    def value_after(self, plan: list[int], player: int, alpha: float, beta: float) -> float:
        self.work.follow(plan)
        with native.nogil:
            return self.value(self.work.line, self.work.first, player, alpha, beta)

    def value(self, state: State, level: Level, player: int, alpha: float, beta: float) -> float:
        return self.value_within(state, level, player, alpha, beta, e.EVERY_MOVE)

    def value_within(
        self, state: State, level: Level, player: int, alpha: float, beta: float, width: int
    ) -> float:
        """Until another decides, the player tries only `width` moves at each decision."""
        if state.phase == c.PHASE_OVER:
            return self.final_value(state, player)
        mover = state.base.player if state.decider == c.CHANCE else state.decider
        if mover != player:
            return -self.value(state, level, mover, -beta, -alpha)
        alpha, beta = max(alpha, -self.limit), min(beta, self.limit)
        if state.decider == c.CHANCE:
            return self.mean(state, level, alpha, beta)
        return self.best(state, level, alpha, beta, width)

    def final_value(self, state: State, player: int) -> float:
        lead = lead_of(state, player)
        return lead if self.is_for_points else (lead > 0) - (lead < 0)

    def after_only_move(
        self, state: State, level: Level, player: int, alpha: float, beta: float, width: int
    ) -> float:
        self.work.play(state, level.moves.move[0])
        return self.value_within(state, level, player, alpha, beta, width)

    def best(self, state: State, level: Level, alpha: float, beta: float, width: int) -> float:
        player = state.decider
        alike.list_distinct(state, level.moves)
        if level.moves.count == 1:
            return self.after_only_move(state, level, player, alpha, beta, width)
        occasion = occasion_of(state)
        self.ordering.rate(state, level, occasion)
        count = min(level.moves.count, width)
        if self.is_for_points and state.phase == c.PHASE_TILE and undrawn_count(state) >= 2:
            self.has_narrowed = True
            count = min(count, NARROW)
        best = -self.limit
        best_move = c.NONE
        level.footprint_count = 0
        for tried in range(count):
            move = take_next(level, tried)
            if footprint.is_repeat(state, level, move):
                continue
            self.work.branch(state, level, move)
            value = self.value_within(level.state, level.next, player, alpha, beta, width)
            best = max(best, value)
            if value > alpha + e.SLACK:
                alpha = value
                best_move = move
            if best >= beta - e.SLACK or self.work.has_ended:
                break
        if best_move != c.NONE:
            self.ordering.favour(occasion, best_move)
        return best

    def mean(self, state: State, level: Level, alpha: float, beta: float) -> float:
        """For the player whose turn it is. One reply to each draw often shows that it is enough."""
        level.list_outcomes(state)
        if level.moves.count == 1:
            return self.after_only_move(state, level, state.base.player, alpha, beta, e.EVERY_MOVE)
        for index in range(level.moves.count):
            level.at_least[index] = -self.limit
        lower = -self.limit
        if state.phase == c.PHASE_DRAW:
            lower = self.probe(state, level, alpha, beta, lower, 1)
        upper = self.limit
        for tried in range(level.moves.count):
            if lower >= beta - e.SLACK or self.work.has_ended:
                break
            bring_worst_forward(level, tried)
            odds, known = level.odds[tried], level.at_least[tried]
            floor = max(known, self.limit - (upper - alpha) / odds)
            value = self.outcome(
                state, level, tried, floor, known + (beta - lower) / odds, e.EVERY_MOVE
            )
            value = max(value, known)
            upper -= odds * (self.limit - value)
            if upper <= alpha + e.SLACK:
                return upper
            lower += odds * (value - known)
        return lower

    def probe(
        self, state: State, level: Level, alpha: float, beta: float, lower: float, width: int
    ) -> float:
        """Raise what each outcome is known to be worth, and return their mean."""
        for index in range(level.moves.count):
            if lower >= beta - e.SLACK or self.work.has_ended:
                break
            odds, known = level.odds[index], level.at_least[index]
            floor = max(known, self.limit - (self.limit - alpha) / odds)
            value = self.outcome(state, level, index, floor, known + (beta - lower) / odds, width)
            if value > floor + e.SLACK:
                level.at_least[index] = value
                lower += odds * (value - known)
        return lower

    def outcome(
        self, state: State, level: Level, index: int, alpha: float, beta: float, width: int
    ) -> float:
        if level.at_least[index] >= self.limit - e.SLACK:
            return self.limit
        self.work.branch(state, level, level.moves.move[index])
        return self.value_within(level.state, level.next, state.base.player, alpha, beta, width)


def bring_worst_forward(level: Level, tried: int) -> None:
    """Of the outcomes after the first `tried`. It has the most to say, either way."""
    worst = tried
    for index in range(tried + 1, level.moves.count):
        if level.at_least[index] < level.at_least[worst]:
            worst = index
    move, odds, at_least = level.moves.move[worst], level.odds[worst], level.at_least[worst]
    level.moves.move[worst] = level.moves.move[tried]
    level.odds[worst] = level.odds[tried]
    level.at_least[worst] = level.at_least[tried]
    level.moves.move[tried], level.odds[tried], level.at_least[tried] = move, odds, at_least
