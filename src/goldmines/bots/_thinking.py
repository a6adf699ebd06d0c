"""`medium`, `hard` and `expert` see more or less of one evaluation. `master` corrects it."""

from dataclasses import dataclass
from typing import Any

from .._library.game import Game
from .._library.move import Move, move_of
from .._library.values import Phase
from . import _endings, _weights
from ._halving import Budget, best_plan
from ._master import Search
from ._planning import PlanningBot
from ._search import codes as t
from ._search.evaluator import Evaluator
from ._search.lookahead import Lookahead
from ._search.sampler import Sampler


@dataclass(frozen=True)
class Style:
    rivalry: float
    """What a point of the others' counts for, against one of its own."""
    sees_joins: bool
    """Whether it sees that one tile could share in, or steal, a feature."""
    seconds: float | None
    """Its default budget, or `None` if it never looks beyond its own turn."""
    sees_gold: bool = True


DEFAULT_SECONDS = 1.9

STYLES = {
    "medium": Style(rivalry=0.0, sees_joins=False, seconds=None),
    "hard": Style(rivalry=1.0, sees_joins=False, seconds=None),
    "expert": Style(rivalry=1.0, sees_joins=True, seconds=DEFAULT_SECONDS),
}

# These decisions are mostly about the others, so even a bot that minds its own features minds them.
_AIMED_AT_RIVALS = {Phase.MAGIC, Phase.DRAGON, Phase.ROBBER, Phase.CROP}


class ThinkingBot(PlanningBot):
    def __init__(self, style: Style, seed: int, seconds: float | None, simulations: int | None):
        super().__init__(seed)
        self._style = style
        self._seconds = seconds if seconds or simulations else style.seconds
        self._simulations = simulations
        evaluator = Evaluator(_weights.tuned(), style.sees_gold, style.sees_joins)
        self._lookahead = Lookahead(evaluator, style.rivalry)
        self._sampler = Sampler(self._lookahead)
        self._budget: Budget | None = None
        self._is_stopped = False

    def stop(self) -> None:
        self._is_stopped = True
        if self._budget:
            self._budget.end()

    def __reduce__(self) -> tuple[Any, ...]:
        return ThinkingBot, (self._style, self._seed, self._seconds, self._simulations)

    def _plan_turn(self, game: Game) -> list[Move]:
        budget = self._budget = Budget(self._lookahead, self._seconds, self._simulations)
        if self._is_stopped:
            budget.end()
        seed = self._seed_for(game)
        looks_ahead = self._style.seconds is not None and not (
            game._is_routine or self._has_planned(game)
        )
        self._lookahead.rivalry = 1.0 if game.phase in _AIMED_AT_RIVALS else self._style.rivalry
        ranked = self._lookahead.candidates(
            game._state, t.MAX_CANDIDATES if looks_ahead else 1, seed
        )
        tiles_left = sum(game.remaining.values())
        plan = best_plan(self._sampler, ranked, budget, tiles_left, seed)
        return list(map(move_of, plan))


class MasterBot(PlanningBot):
    def __init__(self, seed: int, seconds: float | None, simulations: int | None, threads: int):
        super().__init__(seed)
        self._seconds = seconds if seconds or simulations else DEFAULT_SECONDS
        self._simulations = simulations
        self._threads = threads
        self._search = Search(threads)

    def stop(self) -> None:
        self._search.stop()

    def __reduce__(self) -> tuple[Any, ...]:
        return MasterBot, (self._seed, self._seconds, self._simulations, self._threads)

    def _plan_turn(self, game: Game) -> list[Move]:
        seconds, simulations, seed = self._seconds, self._simulations, self._seed_for(game)
        if game._is_routine or self._has_planned(game):
            if not _endings.is_within_reach(
                game, seconds and seconds / 8, simulations and simulations // 8
            ):
                return list(
                    map(move_of, self._search.lookahead.candidates(game._state, 1, seed)[0][1])
                )
            seconds, simulations = seconds and seconds / 4, simulations and simulations // 4
        [line] = self._search.lines(game, seconds, simulations, seed=seed, only_to_choose=True)
        return list(map(move_of, line.moves))
