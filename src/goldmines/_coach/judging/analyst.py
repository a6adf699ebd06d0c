"""Asks the strongest bot's search about blind positions: the best turn, and by how much."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from ..._engine.codes import NONE
from ..._engine.shapes import PILE, TYPE_OF
from ..._library.game import Game
from ..._library.move import Move, move_of
from ...bots import _weights
from ...bots._halving import Budget, best_plan
from ...bots._search import codes as t
from ...bots._search.evaluator import Evaluator
from ...bots._search.lookahead import Lookahead
from ...bots._search.sampler import Sampler
from ..effort import Effort
from ..positions import Moves, after, is_asked, plan_of, tiles_left
from .challengers import Codes, mean_and_error, strongest_challenger

_SHARE_FOR_CHOOSING = 0.65
_PLAYED_OUT_FROM = 3  # With so few tiles left, a sample goes on to the final score.
_FEWEST_SAMPLES = 8  # Whatever the budget.
_SAMPLES_BETWEEN_CHECKS = 32
_RARE = 0.2  # Odds below which a line no longer branches where chance decides.
_PRECISE_ENOUGH = 0.1  # A standard error, in points.


@dataclass(frozen=True, slots=True)
class Draw:
    """A tile that may come, and the position after the best-looking turn, up to any roll."""

    tile: str
    copies: int
    outcome: Game


def outcomes(position: Game, odds: float) -> list[tuple[Move, float]]:
    """What chance may bring in a line that has such odds. Messages can bring messages for long."""
    possible = position.chance_outcomes()
    return possible if odds >= _RARE else [(possible[0][0], 1.0)]


def lead(worths: Sequence[float], player: int) -> float:
    """Over the rivals: halfway between the strongest of them and their mean."""
    rivals = [worth for rival, worth in enumerate(worths) if rival != player]
    return worths[player] - (max(rivals) + sum(rivals) / len(rivals)) / 2


class Analyst:
    """For one turn. Its random numbers owe nothing to the game but that turn's number."""

    def __init__(self, effort: Effort, turn: int) -> None:
        self.evaluator = Evaluator(_weights.tuned(), sees_gold=True, sees_joins=True)
        self._lookahead = Lookahead(self.evaluator, rivalry=1.0)
        self._samples = Sampler(self._lookahead)
        self._effort = effort
        self._random = Random(f"{effort.seed} {turn}")

    def worths(self, position: Game) -> list[float]:
        """Each player's estimated final score between two turns, or its mean over chance."""
        endings = self.endings(position)
        worths = [self.evaluator.explain(end._state)[0] for end, _ in endings]
        return [fmean(each, [odds for _, odds in endings]) for each in zip(*worths, strict=True)]

    def endings(self, position: Game, odds: float = 1.0) -> list[tuple[Game, float]]:
        """Where chance may take a turn, with the odds. The evaluator knows only such positions."""
        if position._is_between_turns:
            return [(position, odds)]
        return [
            ending
            for outcome, share in outcomes(position, odds)
            for ending in self.endings(
                after(position, self.rounded_off(position, [outcome])), odds * share
            )
        ]

    def lead_after(self, position: Game, moves: Sequence[Move], player: int) -> float:
        """By the static value, once the rest of the turn is played as it looks best."""
        return lead(self.worths(after(position, self.rounded_off(position, moves))), player)

    def leads(self, position: Game) -> dict[Move, float]:
        """After each move of whoever decides. The search's own pick is first, to win a tie."""
        moves = [self._next_moves(position)[0], *position.legal_moves()]
        return {m: self.lead_after(position, [m], position.to_move) for m in dict.fromkeys(moves)}

    def followed_up(self, position: Game, moves: Sequence[Move] = ()) -> Moves:
        """As `rounded_off`, but the player's own routine choices are those that a review wants."""
        turn, step = list(moves), after(position, moves)
        while not (step.is_chance or step.is_over):
            if is_asked(step, position.to_move) and step._is_routine:
                leads = self.leads(step)
                chosen = [max(leads, key=leads.__getitem__)]
            else:
                chosen = self._next_moves(step)
            turn += chosen
            step = after(step, chosen)
        return tuple(turn)

    def rounded_off(self, position: Game, moves: Sequence[Move] = ()) -> Moves:
        """The moves, and then what looks best to whoever decides, until chance or the end."""
        turn, step = list(moves), after(position, moves)
        while not (step.is_chance or step.is_over):
            for move in self._next_moves(step):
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
        """From any decision to the turn's end or to chance, by sequential halving."""
        if position._is_routine:
            return self.followed_up(position)
        budget, seed = self._budget(1), self._random.getrandbits(64)
        ranked = self._ranked(position)
        turn = best_plan(self._samples, ranked, budget, tiles_left(position), seed)
        return self.followed_up(position, _moves(turn))

    def challenge(self, position: Game, played: Moves) -> tuple[Moves, float]:
        """The strongest other plan, and the points that it would have gained, if any.

        Choosing it favours a turn that was lucky in its samples, so fresh ones then measure it.
        """
        choosing, whole = self._budget(_SHARE_FOR_CHOOSING), self._budget(1)
        own, ranked = _codes(position, played), self._ranked(position)
        most = self._most_samples(position)
        rival = strongest_challenger(ranked, own, self._sampler(position), choosing, most)
        if rival is None:
            return played, 0.0
        gain = self._gain(position, rival, own, whole)
        return tuple(_moves(rival)), gain

    def gain(self, position: Game, better: Moves, worse: Moves) -> float:
        budget = self._budget(1)
        self._ranked(position)
        return self._gain(position, _codes(position, better), _codes(position, worse), budget)

    def _next_moves(self, position: Game) -> list[Move]:
        return _moves(self._lookahead.candidates(position._state, 1, 0)[0][1])

    def _budget(self, share: float) -> Budget:
        seconds, simulations = self._effort.seconds, self._effort.simulations
        return Budget(
            self._lookahead,
            seconds and seconds * share,
            simulations and math.ceil(simulations * share),
        )

    def _ranked(self, position: Game) -> list[tuple[float, list[int]]]:
        """The plans with the best static values. It also sets the search to this position."""
        return self._lookahead.candidates(position._state, t.MAX_CANDIDATES, 0)

    def _sampler(self, position: Game) -> Callable[[Codes, int], float]:
        """The lead some turns after a plan. Samples of one number share common random numbers."""
        seed, left = self._random.getrandbits(64), tiles_left(position)
        ahead = left if left <= _PLAYED_OUT_FROM else self._effort.turns_ahead
        types = [TYPE_OF[tile] for tile in Counter(position.remaining).elements()]
        firsts = [each for each in types if PILE[each] == PILE[min(types)]] or [NONE]

        def sampled_lead(turn: Codes, sample: int) -> float:
            # Each sample is a determinisation: one order of the unseen tiles.
            lap, first = divmod(sample, len(firsts))
            shuffle, cut = divmod(lap, max(left - 1, 1))
            self._samples.sample([list(turn)], seed ^ shuffle, cut + first, ahead, firsts[first])
            return lead(self._samples.found(0)[0], position.to_move)

        return sampled_lead

    def _most_samples(self, position: Game) -> int:
        """When only the next two tiles matter, each pair of them once gives the exact mean."""
        left = tiles_left(position)
        pairs = max(left * (left - 1), 1)
        return pairs if left <= _PLAYED_OUT_FROM or self._effort.turns_ahead <= 2 else 20 * pairs

    def _gain(self, position: Game, better: Codes, worse: Codes, budget: Budget) -> float:
        sampled_lead = self._sampler(position)
        gaps: list[float] = []
        for sample in range(self._most_samples(position)):
            gaps.append(sampled_lead(better, sample) - sampled_lead(worse, sample))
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


def _codes(position: Game, turn: Moves) -> Codes:
    return tuple(move._code for move in plan_of(position, turn, position.to_move))
