"""Each player's chance of winning, where it is known and needs no estimate."""

import math

from ..._library.game import Game
from ...bots import _endings
from ...bots._search.endings import crowd
from ...bots._search.endings.work import Work
from ..effort import Effort


def shares_of_the_win(game: Game) -> list[float]:
    return [(player in game.winners) / len(game.winners) for player in range(game.players)]


def is_solvable(position: Game, effort: Effort) -> bool:
    """A guess, with room for an ending that is harder than most."""
    simulations = effort.simulations_for_solving
    return _endings.is_within_reach(position, effort.seconds, simulations and simulations // 2)


def solver_for(position: Game, effort: Effort) -> _endings.Solver | None:
    if not is_solvable(position, effort):
        return None
    simulations = effort.simulations_for_solving
    return _endings.Solver(position, seconds=effort.seconds, simulations=simulations)


def solved_chances(position: Game, effort: Effort) -> list[float] | None:
    """They add up to 1, so a shared win is split."""
    if position.is_over:
        return shares_of_the_win(position)
    if position.players > 2:
        return _solved_in_a_crowd(position, effort) if is_solvable(position, effort) else None
    solver = solver_for(position, effort)
    if not (solver and (ending := solver.value())):
        return None
    return [ending.win if player == position.to_move else 1 - ending.win for player in (0, 1)]


def _solved_in_a_crowd(position: Game, effort: Effort) -> list[float] | None:
    simulations = (effort.simulations_for_solving or math.inf) * position.players
    work = Work(position._state, effort.seconds or math.inf, simulations)
    wins = [crowd.win_and_lead_after(work, [], player)[0] for player in range(position.players)]
    return None if work.has_ended else wins
