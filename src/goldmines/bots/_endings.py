"""Solves the last few tiles exactly, knowing nothing of what was dealt. See docs/endings.md."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from .._library.compiled import COMPILED
from .._library.game import Game
from .._library.move import move_of
from .._library.values import Phase
from .._tiles import TILES
from ._search.endings import crowd, glance
from ._search.endings.duel import Duel
from ._search.endings.work import Work, undrawn_count

_HAIR = 1e-6  # Less than any true difference between two values, and more than their rounding.
_RIVALS_FOR_A_TIE = 12  # So many plans are tried for a better lead, where leads are estimates.

# The simulations that give the chances of three plain endings in four, by the tiles left to place
_COSTS_FOR_TWO = (10, 100, 400, 2_500, 60_000, 1_500_000)
_COSTS_FOR_MORE = (10, 100, 3_000, 450_000)
# What a tile that brings more decisions multiplies them by
_COSTS_OF_MARKS = {"magic": 40, "dragon": 10, "portal": 5, "gold": 1.5, "flier": 2, "ferry": 2}
_COSTS_OF_MARKS |= {"robber": 2, "club": 3, "shield": 3, "pitchfork": 3}
_COSTS_OF_RULES = {"dragon": 3, "messengers": 1.3, "inns": 1.3, "traders": 1.3}  # For each tile.
_SIMULATIONS_A_SECOND = 450_000 if COMPILED else 2_500


class Ending(NamedTuple):
    moves: list[int]
    """The mover's moves, as codes, up to chance, the turn's end or another player's decision."""
    win: float
    """The exact chance after them, if everyone plays to win. Players who tie share the win."""
    lead: float
    """The expected final lead over the strongest rival. With two players it is that of the rest
    of the game played for points, which need not be the play that gives `win`."""
    is_lead_exact: bool = True
    """False where over two tiles follow, or where the budget ran out once `win` was known."""


def is_within_reach(
    game: Game, seconds: float | None = None, simulations: int | None = None
) -> bool:
    """A quick guess at whether `solve` would find the chances within such a budget."""
    costs = _COSTS_FOR_TWO if game.players == 2 else _COSTS_FOR_MORE
    in_hand = [game.tile] if game.tile and game.phase == Phase.TILE else []
    count = undrawn_count(game._state) + len(in_hand)
    if game.is_over or count >= len(costs):
        return game.is_over
    cost: float = costs[count]
    for tile in chain(in_hand, Counter(game.remaining).elements()):
        cost *= math.prod(_COSTS_OF_MARKS.get(mark, 1) for mark in TILES[tile].marks)
        cost *= math.prod(_COSTS_OF_RULES.get(name, 1) for name in game.expansions)
    if game.tile and not in_hand:  # What is left of this turn
        cost *= 3
    return cost <= min(_or_endless(seconds) * _SIMULATIONS_A_SECOND, _or_endless(simulations))


def solve(
    game: Game,
    plans: Iterable[Sequence[int]] | None = None,
    *,
    top: int = 1,
    seconds: float | None = None,
    simulations: int | None = None,
) -> list[Ending] | None:
    """`Solver.best`, for a caller who has one question and never stops it."""
    return Solver(game, seconds=seconds, simulations=simulations).best(plans, top=top)


class Solver:
    """One position and one budget, whose seconds run from now. Each answer is `None` once it ends.

    Values are those of `game.to_move`. It answers one thread at a time.
    """

    def __init__(
        self, game: Game, *, seconds: float | None = None, simulations: int | None = None
    ) -> None:
        self._work = Work(game._state, _or_endless(seconds), _or_endless(simulations))
        self._game = game._blind()
        self._player = game.to_move
        self._duel = Duel(self._work) if game.players == 2 else None

    @property
    def simulations(self) -> int:
        """Those spent so far."""
        return self._work.simulations

    def end(self) -> None:
        """End the budget. Another thread may call this."""
        self._work.has_ended = True

    def best(
        self, plans: Iterable[Sequence[int]] | None = None, *, top: int = 1
    ) -> list[Ending] | None:
        """The `top` best of some plans, or of all, by chance and then by lead.

        Where leads are equal, or the budget leaves no room to compare them, the earlier of `plans`
        is preferred. Where no player decides, the only plan is the empty one.
        """
        if top < 1:
            raise ValueError(f"top must be at least 1, not {top}")
        ordered = self._all_plans() if plans is None else [self._checked(plan) for plan in plans]
        if self._duel is None:
            return self._best_in_crowd(ordered, top)
        return self._best_in_duel(self._duel, ordered, top)

    def value(self, plan: Sequence[int] = ()) -> Ending | None:
        """That of the position after any legal moves, or of this one."""
        found = self.best([plan] if plan else None)
        return found[0]._replace(moves=list(plan)) if found else None

    def _checked(self, plan: Sequence[int]) -> list[int]:
        """The search trusts its moves, so an illegal one must raise here."""
        trial = self._game.copy()
        for move in plan:
            trial.play(move_of(move))
        return trial._moves[len(self._game._moves) :]

    def _all_plans(self) -> list[list[int]]:
        if self._game.is_chance:
            return [[]]
        if self._duel is None:
            return list(self._plans_from([]))
        by_lead = defaultdict[int, list[list[int]]](list)
        for plan in self._plans_from([]):
            by_lead[self._glance(plan)].append(plan)
        return list(chain(*(by_lead[lead] for lead in sorted(by_lead, reverse=True))))

    def _plans_from(self, start: list[int]) -> Iterator[list[int]]:
        longer = glance.plans_from(self._work, start)
        if not longer:
            yield start
        for plan in longer:
            if not self._work.has_ended:
                yield from self._plans_from(plan)

    def _glance(self, plan: list[int]) -> int:
        return glance.lead_after_plan(self._work, plan, self._player)

    def _best_in_crowd(self, plans: list[list[int]], top: int) -> list[Ending] | None:
        found = []
        for plan in plans:
            win, lead = crowd.win_and_lead_after(self._work, plan, self._player)
            if self._work.has_ended:
                break
            found.append(Ending(plan, _tidy(win), _tidy(lead)))
        return None if self._work.has_ended else sorted(found, key=_rank)[:top]

    def _best_in_duel(self, duel: Duel, plans: list[list[int]], top: int) -> list[Ending] | None:
        """The chances come first, so that a budget which ends among the leads loses little."""
        found = self._likeliest(duel, plans, top)
        if self._work.has_ended:
            return None
        chosen = [ending.moves for ending in found]
        found = sorted((self._with_lead(duel, ending) for ending in found), key=_rank)
        rivals = (plan for plan in plans if plan not in chosen)
        are_exact = all(ending.is_lead_exact for ending in found)
        for plan in islice(rivals, None if are_exact else _RIVALS_FOR_A_TIE):
            last = found[-1]
            lead, is_exact = duel.lead_after(plan, self._player, last.lead)
            is_better = lead > last.lead + _HAIR and (
                duel.win_after(plan, self._player, last.win - _HAIR, last.win)
                > last.win - _HAIR / 2
            )
            if self._work.has_ended:
                break
            if is_better:
                found[-1] = Ending(plan, last.win, _tidy(lead), is_exact)
                found.sort(key=_rank)
        return found

    def _likeliest(self, duel: Duel, plans: list[list[int]], top: int) -> list[Ending]:
        """Their leads are only glanced at."""
        if self._game.is_over:  # A forfeit may have decided it.
            winners = self._game.winners
            return [Ending([], (self._player in winners) / len(winners), self._glance([]))]
        found: list[Ending] = []
        for plan in plans:
            floor = found[-1].win if len(found) == top else -1.0
            if floor == 1 or self._work.has_ended:
                break
            win = duel.win_after(plan, self._player, floor, 1.0)
            if win > floor + _HAIR:
                found.append(Ending(plan, _tidy(win), self._glance(plan), False))
                found.sort(key=lambda ending: -ending.win)
                del found[top:]
        return found

    def _with_lead(self, duel: Duel, ending: Ending) -> Ending:
        lead, is_exact = duel.lead_after(ending.moves, self._player, -math.inf)
        if self._work.has_ended:
            return ending
        return ending._replace(lead=_tidy(lead), is_lead_exact=is_exact)


def _or_endless(limit: float | None) -> float:
    return math.inf if limit is None else limit


def _tidy(value: float) -> float:
    """Equal values then compare as equal, in whatever order they were added up."""
    return round(value, 9) + 0.0


def _rank(ending: Ending) -> tuple[float, float]:
    return -ending.win, -ending.lead
