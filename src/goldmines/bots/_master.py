"""The search of `master`, which analysis and the coach use too.

It solves an ending where the budget allows. Otherwise it ranks every plan by the learned
evaluation, and tries the best a few turns on.
"""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from .._engine import scoring
from .._engine.codes import NONE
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


def rivals_of(game: Game, player: int) -> list[int]:
    """Those against whom a lead counts."""
    bits = scoring.rivals_of(game._state, player)
    return [rival for rival in range(game.players) if bits >> rival & 1]


def lookahead_of_master(network: Network | None = None) -> Lookahead:
    return Lookahead(Evaluator(_weights.tuned(), True, True), 1.0, network or _network.trained())


class _Budget:
    """Of one question. It ends when the seconds or the simulations run out."""

    def __init__(self, seconds: float | None, simulations: int | None, counter: Lookahead) -> None:
        self.seconds = seconds
        self.simulations = simulations
        self.spent_elsewhere = 0
        """Simulations, beside those that `counter` has made since it began."""
        self.has_ended = False
        self._counter = counter
        self._started = time.perf_counter()

    def share_spent(self) -> float:
        return max(
            (time.perf_counter() - self._started) / (self.seconds or math.inf),
            (self.spent_elsewhere + self._counter.simulations) / (self.simulations or math.inf),
            self.has_ended,
        )


class Search:
    """It answers one question at a time. With simulations it takes one thread, and repeats."""

    def __init__(self, threads: int = 1, network: Network | None = None) -> None:
        self._threads = threads
        self._network = network
        self._samplers = [Sampler(lookahead_of_master(network), _BLEND)]
        self._rough = Lookahead(Evaluator(_weights.tuned(), True, True), 1.0)
        self._rough.plays_for_points = True
        self._budget = _Budget(None, None, self.lookahead)
        self._solver: _endings.Solver | None = None
        self._is_stopped = False

    @property
    def lookahead(self) -> Lookahead:
        return self._samplers[0].lookahead

    @property
    def evaluations(self) -> int:
        return self._rough.evaluations + sum(each.lookahead.evaluations for each in self._samplers)

    def stop(self) -> None:
        """From any thread, and for good: each question then gets the best answer found so far."""
        self._is_stopped = self._budget.has_ended = True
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
        self.lookahead.begin(game._state, seed)
        budget = self._budget = _Budget(seconds, simulations, self.lookahead)
        if self._is_stopped:
            budget.has_ended = True
        elif solved := self._solved(game, top, including):
            return solved
        keep = min(top + t.MAX_CANDIDATES, t.MAX_PLANS - len(including))
        ranked, cost = self._ranked(game, keep, seed)
        samplers = self._samplers_for(game, 1 if simulations else self._threads)
        width, turns = _shape((1 - budget.share_spent()) / cost * len(samplers))
        plans = _worth_a_look(ranked, top, width)
        plans += [plan for plan in including if plan not in plans]
        static = _results(samplers[0], game, plans, Deal(seed, 0, NONE, 1), 0)
        pairs = zip(plans, static, strict=True)
        trial = Trial([Candidate(plan, result, plan in including) for plan, result in pairs], top)
        to_come = deals(game, turns, seed)
        if only_to_choose:
            to_come = takewhile(lambda _: len(trial.left) > 1, to_come)
        _Run(game, trial, to_come, turns, budget, cost).carry_out(samplers)
        lines = [Line(each.moves, *trial.mean(each)[1:], False) for each in trial.left]
        return [line for place, line in enumerate(lines) if place < top or line.moves in including]

    def _solved(self, game: Game, top: int, including: Sequence[list[int]]) -> list[Line] | None:
        seconds, simulations = self._budget.seconds, self._budget.simulations
        seconds = seconds and seconds * _SHARE_FOR_SOLVING
        simulations = simulations and math.ceil(simulations * _SHARE_FOR_SOLVING)
        if not _endings.is_within_reach(game, seconds, simulations):
            return None
        solver = self._solver = _endings.Solver(game, seconds=seconds, simulations=simulations)
        if self._is_stopped:  # While the solver was being made.
            solver.end()
        # These first, since the best may spend all that is left on their leads.
        included = solver.best(including, top=len(including)) if including else []
        best = solver.best(top=top)
        self._budget.spent_elsewhere, self._solver = solver.simulations, None
        if best is None or included is None:
            return None
        rest = [each for each in included if each.moves not in [line.moves for line in best]]
        return [Line(each.moves, each.win, each.lead, True) for each in best + rest]

    def _ranked(self, game: Game, keep: int, seed: int) -> tuple[Ranked, float]:
        """The plans with the best static values, and the share of the budget that a turn will cost.

        On a large board a small budget lets the network judge only those that look best without it.
        """
        before = self._budget.share_spent()
        roughly = self._rough.candidates(game._state, keep, seed)
        self._budget.spent_elsewhere += self._rough.simulations
        cost = max(self._budget.share_spent() - before, 1e-9)
        if cost * _COST_OF_THE_NETWORK < _SHARE_FOR_RANKING:
            return self.lookahead.candidates(game._state, keep, seed), cost
        plans = [plan for _, plan in roughly]
        values = self._samplers[0].sample(plans, seed, 0, 0)
        return sorted(zip(values, plans, strict=True), key=lambda each: -each[0]), cost

    def _samplers_for(self, game: Game, threads: int) -> list[Sampler]:
        while len(self._samplers) < threads:
            self._samplers.append(Sampler(lookahead_of_master(self._network), _BLEND))
        for sampler in self._samplers[1:threads]:
            sampler.lookahead.begin(game._state, 0)
        return self._samplers[:threads]


class _Run:
    """Of a trial. Each thread takes the next deal, and tries on it every plan that is left."""

    def __init__(
        self,
        game: Game,
        trial: Trial,
        to_come: Iterator[Deal],
        turns: int,
        budget: _Budget,
        cost_of_a_turn: float,
    ) -> None:
        self._game = game
        self._trial = trial
        self._to_come = to_come
        self._turns = turns
        self._budget = budget
        self._cost_of_a_plan = cost_of_a_turn * turns
        self._lock = threading.Lock()

    def carry_out(self, samplers: list[Sampler]) -> None:
        helpers = [
            threading.Thread(target=self._work, args=[each], daemon=True) for each in samplers[1:]
        ]
        for helper in helpers:
            helper.start()
        try:
            self._work(samplers[0])
        finally:  # Also after Ctrl-C.
            self._to_come = iter(())
            for helper in helpers:
                helper.join()

    def _work(self, sampler: Sampler) -> None:
        while True:
            with self._lock:
                tried, before = self._trial.left, self._budget.share_spent()
                has_room = before + self._cost_of_a_plan * len(tried) < 1
                deal = next(self._to_come, None) if has_room else None
            if deal is None:
                return
            results = _results(sampler, self._game, [c.moves for c in tried], deal, self._turns)
            with self._lock:
                self._budget.spent_elsewhere += 1  # Even if every tile was discarded.
                spent = self._budget.share_spent()
                self._trial.add(tried, results, deal.weight, spent)
                cost = (spent - before) / len(tried)
                self._cost_of_a_plan = max(cost, 0.9 * self._cost_of_a_plan)


def _results(
    sampler: Sampler, game: Game, plans: list[list[int]], deal: Deal, turns: int
) -> list[Result]:
    results, player, rivals = [], game.to_move, rivals_of(game, game.to_move)
    for place, value in enumerate(sampler.sample(plans, deal.seed, deal.cut, turns, deal.first)):
        worths, chances = sampler.found(place)
        strongest = max(worths[rival] for rival in rivals)
        results.append(Result(value, chances[player], worths[player] - strongest))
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
