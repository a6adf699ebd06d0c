"""Asks the strongest bot's search about blind positions: the best turn, and by how much."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from ..._library.game import Game
from ..._library.move import Move, move_of
from ...bots import _weights
from ...bots._halving import Budget, best_plan
from ...bots._search import codes as t
from ...bots._search import insight
from ...bots._search.evaluator import Evaluator
from ...bots._search.lookahead import Lookahead
from ..effort import Effort
from ..positions import after, is_between_turns, tiles_left
from .challengers import Codes, mean_and_error, strongest_challenger

Moves = tuple[Move, ...]

_SHARE_FOR_CHOOSING = 0.65
_PLAYED_OUT_FROM = 3  # With so few tiles left, a sample goes on to the final score.
_FEWEST_SAMPLES = 8  # Whatever the budget.
_SAMPLES_BETWEEN_CHECKS = 32
_PRECISE_ENOUGH = 0.1  # A standard error, in points.


@dataclass(frozen=True, slots=True)
class Draw:
    """A tile that may come, and the position after the turn that looks best with it."""

    tile: str
    copies: int
    outcome: Game


def lead(worths: Sequence[float], player: int) -> float:
    """Over the rivals: halfway between the strongest of them and their mean."""
    rivals = [worth for rival, worth in enumerate(worths) if rival != player]
    return worths[player] - (max(rivals) + sum(rivals) / len(rivals)) / 2


class Analyst:
    """For one turn. Its dice owe nothing to the game but that turn's number."""

    def __init__(self, effort: Effort, turn: int) -> None:
        self.judge = Evaluator(_weights.tuned(), sees_gold=True, sees_joins=True)
        self._lookahead = Lookahead(self.judge, rivalry=1.0)
        self._effort = effort
        self._dice = Random(f"{effort.seed} {turn}")

    def worths(self, position: Game) -> list[float]:
        """Each player's estimated final score between two turns, or its mean over chance."""
        if is_between_turns(position):
            return self.judge.explain(position._state)[0]
        outcomes = position.chance_outcomes()
        worths = [
            self.worths(after(position, self.rounded_off(position, [m]))) for m, _ in outcomes
        ]
        return [fmean(each, [odds for _, odds in outcomes]) for each in zip(*worths, strict=True)]

    def rounded_off(self, position: Game, moves: Sequence[Move] = ()) -> Moves:
        """The moves, and then what looks best to whoever decides, until chance or the end."""
        turn, step = list(moves), after(position, moves)
        while not (step.is_chance or step.is_over):
            for move in _moves(self._lookahead.candidates(step._state, 1, 0)[0][1]):
                turn.append(move)
                step.play(move)
        return tuple(turn)

    def draws(self, position: Game) -> list[Draw]:
        """The tiles that could be the next to be placed."""
        remaining, found = position.remaining, []
        for draw in position.legal_moves():
            holding = after(position, [draw])
            if holding.tile:
                outcome = after(holding, self.rounded_off(holding))
                found.append(Draw(holding.tile, remaining[holding.tile], outcome))
        return found

    def best(self, position: Game) -> Moves:
        """The rest of the turn, from any of its decisions."""
        if position._is_routine:
            return self.rounded_off(position)
        budget, seed = self._budget(1), self._dice.getrandbits(64)
        glances = self._glances(position)
        turn = best_plan(self._lookahead, glances, budget, tiles_left(position), seed)
        return self.rounded_off(position, _moves(turn))

    def challenge(self, position: Game, played: Moves) -> tuple[Moves, float]:
        """The strongest other turn, and the points that it would have gained, if any.

        Choosing it favours a turn that was lucky in its samples, so fresh ones then measure it.
        """
        choosing, whole = self._budget(_SHARE_FOR_CHOOSING), self._budget(1)
        own, glances = _plan_of(position, played), self._glances(position)
        most = self._most_samples(position)
        rival = strongest_challenger(glances, own, self._sampler(position), choosing, most)
        if rival is None:
            return played, 0.0
        return self.rounded_off(position, _moves(rival)), self._gain(position, rival, own, whole)

    def gain(self, position: Game, better: Moves, worse: Moves) -> float:
        budget = self._budget(1)
        self._glances(position)
        return self._gain(position, _plan_of(position, better), _plan_of(position, worse), budget)

    def lost_in_picks(self, position: Game, played: Moves) -> float:
        """What the player's own picks of contested gold cost."""
        player, step, lost = position.to_move, position.copy(), 0.0
        for move in played:
            if step._is_routine and step.to_move == player:
                leads = {
                    pick: lead(self.worths(after(step, self.rounded_off(step, [pick]))), player)
                    for pick in step.legal_moves()
                }
                lost += max(leads.values()) - leads[move]
            step.play(move)
        return lost

    def _budget(self, share: float) -> Budget:
        seconds, simulations = self._effort.seconds, self._effort.simulations
        return Budget(
            self._lookahead,
            seconds and seconds * share,
            simulations and math.ceil(simulations * share),
        )

    def _glances(self, position: Game) -> list[tuple[float, list[int]]]:
        """The turns that look best. It also sets the search to work on this position."""
        return self._lookahead.candidates(position._state, t.MAX_CANDIDATES, 0)

    def _sampler(self, position: Game) -> Callable[[Codes, int], float]:
        """The lead some turns after a turn. Samples of the same number meet the same draws."""
        seed, left = self._dice.getrandbits(64), tiles_left(position)
        ahead = left if left <= _PLAYED_OUT_FROM else self._effort.turns_ahead
        players, mover = position.players, position.to_move

        def lead_after(turn: Codes, sample: int) -> float:
            # The two cuts of one shuffle bring every pair of tiles first exactly once.
            lap, cut = divmod(sample, max(left, 1))
            shuffle, recut = divmod(lap, max(left - 1, 1))
            self._lookahead.sample(list(turn), seed ^ shuffle, cut, ahead, recut)
            return lead(insight.collect(self.judge, players), mover)

        return lead_after

    def _most_samples(self, position: Game) -> int:
        """When only the next two tiles matter, each pair of them once gives the exact mean."""
        left = tiles_left(position)
        pairs = max(left * (left - 1), 1)
        return pairs if left <= _PLAYED_OUT_FROM or self._effort.turns_ahead <= 2 else 20 * pairs

    def _gain(self, position: Game, better: Codes, worse: Codes, budget: Budget) -> float:
        lead_after = self._sampler(position)
        gaps: list[float] = []
        for sample in range(self._most_samples(position)):
            gaps.append(lead_after(better, sample) - lead_after(worse, sample))
            if len(gaps) >= _FEWEST_SAMPLES and (budget.share_spent() >= 1 or _is_settled(gaps)):
                break
        return max(0.0, fmean(gaps))


def _is_settled(gaps: list[float]) -> bool:
    """Whether their mean is known well enough, or is surely no gain."""
    if len(gaps) % _SAMPLES_BETWEEN_CHECKS:
        return False
    mean, error = mean_and_error(gaps)
    return error < _PRECISE_ENOUGH or mean < -3 * error


def _moves(codes: Sequence[int]) -> list[Move]:
    return list(map(move_of, codes))


def _plan_of(position: Game, turn: Moves) -> Codes:
    """Its moves up to the first that the search makes by itself."""
    step, plan = position.copy(), []
    for move in turn:
        if step.is_chance or step._is_routine or step.to_move != position.to_move:
            break
        plan.append(move._code)
        step.play(move)
    return tuple(plan)
