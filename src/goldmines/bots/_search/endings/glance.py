"""A first look at a turn: the lead if the game ended with it. It only says what to try first."""

from ...._engine import choices, scoring, turn
from ...._engine import codes as c
from ...._engine.state import State
from . import alike
from . import codes as e
from .work import Level, Work, lead_of


def projected_lead(state: State, player: int) -> int:
    """It uses the state up."""
    if state.phase != c.PHASE_OVER:
        scoring.final_scoring(state)
    return lead_of(state, player)


def lead_after_turn(work: Work, state: State, level: Level, player: int) -> int:
    """With the player's greediest moves, and quick choices for the rest. It uses the state up."""
    while not turn.is_between_turns(state):
        if state.decider == player and not choices.is_routine(state):
            return greediest_lead(work, state, level, player)
        work.play(state, choices.quick_choice(state, level.moves))
    return projected_lead(state, player)


def greediest_lead(work: Work, state: State, level: Level, player: int) -> int:
    alike.list_distinct(state, level.moves)
    best = -e.FIRST_FAVOUR
    for index in range(level.moves.count):
        work.branch(state, level, level.moves.move[index])
        best = max(best, lead_after_turn(work, level.state, level.next, player))
        if work.has_ended:
            break
    return best


def lead_after_plan(work: Work, plan: list[int], player: int) -> int:
    work.follow(plan)
    return lead_after_turn(work, work.line, work.first, player)


def plans_from(work: Work, start: list[int]) -> list[list[int]]:
    """The ways in which the root's mover can add one move to a plan. Empty if it is whole."""
    work.follow(start)
    if work.line.decider != work.root.decider or turn.is_between_turns(work.line):
        return []
    alike.list_distinct(work.line, work.first.moves)
    work.first.moves.sort()
    return [[*start, work.first.moves.move[index]] for index in range(work.first.moves.count)]
