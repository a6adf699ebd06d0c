"""`medium`, `hard` and `expert`: one evaluation, with more or less seen and looked ahead."""

import threading
from dataclasses import dataclass
from typing import Any

from .._library.game import Game
from .._library.move import Move, move_of
from .._library.values import Phase
from . import _weights
from ._bot import BuiltInBot
from ._halving import Budget, best_plan
from ._search import codes as t
from ._search.evaluator import Evaluator
from ._search.lookahead import Lookahead


@dataclass(frozen=True)
class Style:
    rivalry: float
    """What a point of the others' counts for, against one of its own."""
    sees_joins: bool
    """Whether it sees that one tile could share in, or steal, a feature."""
    seconds: float | None
    """Its default budget, or `None` if it never looks beyond its own turn."""
    sees_gold: bool = True


STYLES = {
    "medium": Style(rivalry=0.0, sees_joins=False, seconds=None),
    "hard": Style(rivalry=1.0, sees_joins=False, seconds=None),
    "expert": Style(rivalry=1.0, sees_joins=True, seconds=1.9),
}

# These decisions are mostly about the others, so even a bot that minds its own features minds them.
_AIMED_AT_RIVALS = {Phase.MAGIC, Phase.DRAGON, Phase.ROBBER, Phase.CROP}


class ThinkingBot(BuiltInBot):
    def __init__(self, style: Style, seed: int, seconds: float | None, simulations: int | None):
        super().__init__(seed)
        self._style = style
        self._seed = seed
        self._seconds = seconds if seconds or simulations else style.seconds
        self._simulations = simulations
        evaluator = Evaluator(_weights.tuned(), style.sees_gold, style.sees_joins)
        self._lookahead = Lookahead(evaluator, style.rivalry)
        self._plan: list[tuple[Game, Move]] = []
        self._thinking = threading.Lock()  # The search works in its own arrays, without the GIL.
        self._budget: Budget | None = None
        self._is_stopped = False

    def stop(self) -> None:
        """From any thread: think no more, so that `choose` returns the best found so far."""
        self._is_stopped = True
        if self._budget:
            self._budget.end()

    def __reduce__(self) -> tuple[Any, ...]:
        return ThinkingBot, (self._style, self._seed, self._seconds, self._simulations)

    def _decide(self, game: Game, moves: list[Move]) -> Move:
        """A turn is planned whole at its first decision, which therefore spends the budget."""
        position = game.reshuffled(0)
        with self._thinking:
            for planned, move in self._plan:
                if position == planned:
                    return move
            turn = self._plan_turn(position)
            self._plan = []
            for move in turn:
                self._plan.append((position.copy(), move))
                position.play(move)
            return turn[0]

    def _has_planned(self, game: Game) -> bool:
        """Whether an earlier decision of this same turn has spent its budget."""
        if not self._plan or game.phase == Phase.TILE:  # A message may come before the tile.
            return False
        planned, move = self._plan[-1]
        made = [*planned._moves, move._code]
        return game.turn == planned.turn and game._moves[: len(made)] == made

    def _plan_turn(self, game: Game) -> list[Move]:
        budget = self._budget = Budget(self._lookahead, self._seconds, self._simulations)
        if self._is_stopped:
            budget.end()
        seed = self._seed ^ len(game._moves) << 32
        looks_ahead = self._style.seconds is not None and not (
            game._is_routine or self._has_planned(game)
        )
        self._lookahead.rivalry = 1.0 if game.phase in _AIMED_AT_RIVALS else self._style.rivalry
        ranked = self._lookahead.candidates(
            game._state, t.MAX_CANDIDATES if looks_ahead else 1, seed
        )
        tiles_left = sum(game.remaining.values())
        plan = best_plan(self._lookahead, ranked, budget, tiles_left, seed)
        return list(map(move_of, plan))
