"""The search of `master`, which analysis and the coach use too.

It solves an ending where the budget allows. Otherwise it ranks every plan by the learned
evaluation, and tries the best a few turns on.
"""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._library.game import Game
from . import _endings, _network, _weights
from ._search import codes as t
from ._search.evaluator import Evaluator
from ._search.learned.network import Network
from ._search.lookahead import Lookahead
from ._search.sampler import Sampler
from ._trial import Candidate, Deal, Result, Trial, deals

_SHARE_FOR_SOLVING = 0.75
_HOPELESS = 3.5  # A plan that looks this many points worse than the best is not tried.
_BLEND = 0.25
_SHARE_FOR_RANKING = 0.25
_COST_OF_THE_NETWORK = 4  # In ranking every plan, against doing so without it.

Ranked = list[tuple[float, list[int]]]


class Line(NamedTuple):
    moves: list[int]
    """A plan, as codes."""
    win: float
    lead: float
    """Over the strongest rival, at the end."""
    is_exact: bool
    """Whether `win` was solved."""


def lookahead_of_master(network: Network | None = None) -> Lookahead:
    return Lookahead(Evaluator(_weights.tuned(), True, True), 1.0, network or _network.trained())


class Search:
    """It answers one question at a time. With simulations it takes one thread, and repeats."""

    def __init__(self, threads: int = 1, network: Network | None = None) -> None:
        self._threads = threads
        self._network = network
        self._samplers = [Sampler(lookahead_of_master(network), _BLEND)]
        self._rough = Lookahead(Evaluator(_weights.tuned(), True, True), 1.0)
        self._rough.plays_for_points = True
        self._solver: _endings.Solver | None = None
        self._is_stopped = False
        self._lock = threading.Lock()

    @property
    def lookahead(self) -> Lookahead:
        return self._samplers[0].lookahead

    @property
    def evaluations(self) -> int:
        return sum(sampler.lookahead.evaluations for sampler in self._samplers)

    def stop(self) -> None:
        """From any thread, and for good: each question then gets the best answer found so far."""
        self._is_stopped = True
        if solver := self._solver:
            solver.end()

    def lines(
        self,
        game: Game,
        seconds: float | None,
        simulations: int | None,
        *,
        seed: int = 0,
        top: int = 1,
        including: Sequence[list[int]] = (),
        only_to_choose: bool = False,
    ) -> list[Line]:
        """The `top` best plans of the player to move and the legal ones of `including`, best first.

        With `only_to_choose` it stops as soon as the best is known, and its numbers are rough.
        """
        self._started = time.perf_counter()
        self._seconds, self._simulations = seconds or math.inf, simulations or math.inf
        self._spent_before = 0
        solved = self._solved(game, seconds, simulations, top, including)
        if solved is not None:
            return solved
        keep = min(top + t.MAX_CANDIDATES, t.MAX_PLANS - len(including))
        ranked, cost = self._ranked(game, keep, seed)
        width, turns = _shape((1 - self._share_spent()) / cost * self._threads_to_use())
        plans = _worth_a_look(ranked, top, width)
        plans += [plan for plan in including if plan not in plans]
        static = self._results(self._samplers[0], game, plans, Deal(seed, 0, -1, 1), 0)
        trial = Trial(
            [Candidate(*each, each[0] in including) for each in zip(plans, static, strict=True)],
            top,
        )
        self._run(game, trial, deals(game, turns, seed), turns, cost * turns, only_to_choose)
        lines = [Line(each.moves, *trial.mean(each)[1:], False) for each in trial.left]
        return [line for place, line in enumerate(lines) if place < top or line.moves in including]

    def _ranked(self, game: Game, keep: int, seed: int) -> tuple[Ranked, float]:
        """The plans with the best static values, and the share of the budget that a turn will cost.

        On a large board a small budget lets the network judge only those that look best without it.
        """
        before = self._share_spent()
        roughly = self._rough.candidates(game._state, keep, seed)
        self._spent_before += self._rough.simulations
        cost = max(self._share_spent() - before, 1e-9)
        if cost * _COST_OF_THE_NETWORK < _SHARE_FOR_RANKING:
            return self.lookahead.candidates(game._state, keep, seed), cost
        plans = [plan for _, plan in roughly]
        values = self._samplers[0].sample(plans, seed, 0, 0)
        return sorted(zip(values, plans, strict=True), key=lambda each: -each[0]), cost

    def _solved(
        self,
        game: Game,
        seconds: float | None,
        simulations: int | None,
        top: int,
        including: Sequence[list[int]],
    ) -> list[Line] | None:
        self.lookahead.begin(game._state, 0)
        seconds = seconds and seconds * _SHARE_FOR_SOLVING
        simulations = simulations and math.ceil(simulations * _SHARE_FOR_SOLVING)
        if self._is_stopped or not _endings.is_within_reach(game, seconds, simulations):
            return None
        solver = self._solver = _endings.Solver(game, seconds=seconds, simulations=simulations)
        best = solver.best(top=top)
        others = [plan for plan in including if best and plan not in [each.moves for each in best]]
        rest = solver.best(others, top=len(others)) if others else []
        self._spent_before, self._solver = solver.simulations, None
        if best is None or rest is None:
            return None
        return [Line(each.moves, each.win, each.lead, True) for each in best + rest]

    def _threads_to_use(self) -> int:
        return self._threads if self._simulations == math.inf else 1

    def _share_spent(self) -> float:
        simulations = self._spent_before + self.lookahead.simulations
        elapsed = time.perf_counter() - self._started
        return max(elapsed / self._seconds, simulations / self._simulations, self._is_stopped)

    def _run(
        self,
        game: Game,
        trial: Trial,
        to_come: Iterator[Deal],
        turns: int,
        cost_a_plan: float,
        only_to_choose: bool,
    ) -> None:
        """Each thread takes the next deal, and tries on it every plan that is left."""
        is_over = False

        def next_deal() -> Deal | None:
            is_known = only_to_choose and len(trial.left) == 1
            has_room = self._share_spent() + cost_a_plan * len(trial.left) < 1
            return next(to_come, None) if has_room and not (is_known or is_over) else None

        def work(sampler: Sampler) -> None:
            nonlocal cost_a_plan
            while True:
                with self._lock:
                    deal, tried, before = next_deal(), trial.left, self._share_spent()
                if deal is None:
                    return
                results = self._results(sampler, game, [each.moves for each in tried], deal, turns)
                with self._lock:
                    spent = self._share_spent()
                    trial.add(tried, results, deal.weight, spent)
                    cost_a_plan = max((spent - before) / len(tried), 0.9 * cost_a_plan)

        while len(self._samplers) < self._threads_to_use():
            self._samplers.append(Sampler(lookahead_of_master(self._network), _BLEND))
        helpers = []
        for sampler in self._samplers[1 : self._threads_to_use()]:
            sampler.lookahead.begin(game._state, 0)
            helpers.append(threading.Thread(target=work, args=[sampler], daemon=True))
            helpers[-1].start()
        try:
            work(self._samplers[0])
        finally:
            is_over = True
            for helper in helpers:
                helper.join()

    @staticmethod
    def _results(
        sampler: Sampler, game: Game, plans: list[list[int]], deal: Deal, turns: int
    ) -> list[Result]:
        results, player = [], game.to_move
        for place, value in enumerate(
            sampler.sample(plans, deal.seed, deal.cut, turns, deal.first)
        ):
            worths, chances = sampler.found(place)
            own = worths.pop(player)
            results.append(Result(value, chances[player], own - max(worths)))
        return results


def _shape(affordable_turns: float) -> tuple[int, int]:
    """How many plans to try, and how many turns on."""
    if affordable_turns < 40:
        return 3, 1
    if affordable_turns < 150:
        return 4, 2
    if affordable_turns < 1200:
        return 8, 2
    if affordable_turns < 6000:
        return 12, 3
    return 16, 4


def _worth_a_look(ranked: Ranked, top: int, width: int) -> list[list[int]]:
    """Plans of the very same value mostly differ in nothing that matters, so one stands for all."""
    plans = [plan for _, plan in ranked[:top]]
    seen = {round(value, 5) for value, _ in ranked[:top]}
    for value, plan in ranked[top:]:
        if value > ranked[min(top, len(ranked)) - 1][0] - _HOPELESS and round(value, 5) not in seen:
            seen.add(round(value, 5))
            plans.append(plan)
    return plans[: top - 1 + width]
