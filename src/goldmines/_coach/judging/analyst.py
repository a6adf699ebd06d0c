"""Asks the search of `master` about blind positions: the best turn, and by how much."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Self

from ..._library.game import Game
from ..._library.move import Move, move_of
from ...bots import _weights
from ...bots._master import Search, rivals_of
from ...bots._search import codes as t
from ...bots._search.evaluator import Evaluator
from ...bots._search.lookahead import Lookahead
from ..effort import Effort
from ..positions import Moves, after, is_asked, plan_of
from .costs import Cost, Outlook, cost_of
from .winning import is_solvable, solved_chances, solver_for

_RARE = 0.2  # Odds below which a line no longer branches where chance decides.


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


def lead(game: Game, worths: Sequence[float], player: int) -> float:
    """Over the rivals: halfway between the strongest of them and their mean."""
    rivals = [worths[rival] for rival in rivals_of(game, player)]
    return worths[player] - (max(rivals) + sum(rivals) / len(rivals)) / 2


class Analyst:
    """For one turn. Its random numbers owe nothing to the game but that turn's number."""

    def __init__(self, effort: Effort, turn: int, threads: int = 1) -> None:
        self.evaluator = Evaluator(_weights.tuned(), sees_gold=True, sees_joins=True)
        """Without the network, so that its estimate can be split by feature."""
        self._search = Search(threads)
        self._lookahead = self._search.lookahead
        self._effort = effort
        self._random = Random(f"{effort.seed} {turn}")

    def without_network(self) -> Self:
        """For static values that are quick, and that `evaluator` can account for."""
        plain = copy(self)
        plain._lookahead = Lookahead(self.evaluator, rivalry=1.0)
        return plain

    def stop(self) -> None:
        """From any thread, and for good: `lines` then gives the best found so far."""
        self._search.stop()

    def worths(self, position: Game) -> list[float]:
        """Each player's estimated final score between two turns, or its mean over chance."""
        return self.estimates(position)[0]

    def chances(self, position: Game) -> list[float]:
        """Each player's chance of winning there. Near the end it is solved."""
        return solved_chances(position, self._effort) or self.estimates(position)[1]

    def estimates(self, position: Game) -> tuple[list[float], list[float]]:
        """The worths, and the network's chances."""
        ends, odds = zip(*self.endings(position), strict=True)
        assessed = [self._lookahead.assess(end._state) for end in ends]
        worths, chances = (
            [fmean(each, odds) for each in zip(*by_end, strict=True)]
            for by_end in zip(*assessed, strict=True)
        )
        return worths, chances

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
        return lead(
            position, self.worths(after(position, self.rounded_off(position, moves))), player
        )

    def outlooks(self, position: Game, ways: Sequence[Moves]) -> list[Outlook]:
        """For whoever decides. All are solved, or else all are static values."""
        plans, player = [_codes(way) for way in ways], position.to_move
        solver = solver_for(position, self._effort)
        if solver and (endings := solver.best(plans, top=len(plans))):
            solved = {tuple(each.moves): Outlook(each.win, each.lead, True) for each in endings}
            return [solved[tuple(plan)] for plan in plans]
        found = (self.estimates(after(position, self.rounded_off(position, w))) for w in ways)
        return [
            Outlook(chances[player], lead(position, worths, player), False)
            for worths, chances in found
        ]

    def ranked_moves(self, position: Game) -> dict[Move, Outlook]:
        """Each move of whoever decides, best first. The search's own pick wins a tie."""
        moves = list(dict.fromkeys([self._next_moves(position)[0], *position.legal_moves()]))
        outlooks = zip(moves, self.outlooks(position, [(move,) for move in moves]), strict=True)
        return dict(sorted(outlooks, key=lambda each: each[1].rank, reverse=True))

    def followed_up(self, position: Game, moves: Sequence[Move] = ()) -> Moves:
        """As `rounded_off`, but the player's own routine choices are those that a review wants."""
        turn, step = list(moves), after(position, moves)
        while not (step.is_chance or step.is_over):
            if is_asked(step, position.to_move) and step._is_routine:
                chosen = [next(iter(self.ranked_moves(step)))]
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

    def lines(
        self, position: Game, top: int, including: Sequence[Moves] = (), *, is_brief: bool = False
    ) -> dict[Moves, Outlook]:
        """The `top` best plans and those of `including`, best first.

        With `is_brief` the search ends as soon as one plan is left.
        """
        effort = self._effort
        is_ending = is_solvable(position, effort)
        found = self._search.lines(
            position,
            effort.seconds,
            effort.simulations_for_solving if is_ending else effort.simulations,
            seed=self._random.getrandbits(64),
            top=top,
            including=[_codes(plan) for plan in dict.fromkeys(including)],
            only_to_choose=is_brief,
        )
        return {_moves(each.moves): Outlook(each.win, each.lead, each.is_exact) for each in found}

    def best(self, position: Game) -> Moves:
        """From any decision to the turn's end or to chance."""
        if position._is_routine:
            return self.followed_up(position)
        return self.followed_up(position, next(iter(self.lines(position, 1, is_brief=True))))

    def challenge(self, position: Game, made: Moves) -> tuple[Moves, Cost]:
        """The best plan or routine choice, and what it cost to make these moves instead."""
        ranked: dict[Moves, Outlook]
        if position._is_routine:
            own = made[:1]
            ranked = {(move,): each for move, each in self.ranked_moves(position).items()}
        else:
            own = _searched(position, made)
            ranked = self.lines(position, 1, [own], is_brief=True)
        best = next(iter(ranked))
        return best, cost_of(ranked[own], ranked[best])

    def shortfall(self, position: Game, chosen: Moves, other: Moves) -> Cost:
        """What one turn's plan costs against another's."""
        plans = [_searched(position, turn) for turn in (chosen, other)]
        if plans[0] == plans[1]:
            return Cost()
        found = self.lines(position, 1, plans)
        return cost_of(found[plans[0]], found[plans[1]])

    def _next_moves(self, position: Game) -> list[Move]:
        return list(_moves(self._lookahead.candidates(position._state, 1, 0)[0][1]))


def _searched(position: Game, turn: Moves) -> Moves:
    return plan_of(position, turn, position.to_move)[: t.MAX_PLIES]


def _moves(codes: Sequence[int]) -> Moves:
    return tuple(map(move_of, codes))


def _codes(moves: Moves) -> list[int]:
    return [move._code for move in moves]
