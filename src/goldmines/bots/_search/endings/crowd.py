"""Max-n for three to six players, which allows no cut-offs.

Each takes the move with their best chance, then that with their best lead, and then the first that
is listed. Players who tie at the top share the win evenly.
"""

from ...._engine import choices, native, scoring
from ...._engine import codes as c
from ...._engine.state import State
from . import codes as e
from . import footprint
from .work import Level, Work, lead_of


def win_and_lead_after(work: Work, plan: list[int], player: int) -> tuple[float, float]:
    work.follow(plan)
    with native.nogil:
        settle(work, work.line, work.first)
    return work.first.win[player], work.first.lead[player]


def settle(work: Work, state: State, level: Level) -> None:
    """Leave every player's chance and lead in the level."""
    if state.phase == c.PHASE_OVER:
        winners = scoring.winners(state)
        for player in range(state.base.players):
            level.win[player] = (winners >> player & 1) * 1.0 / native.count_bits(winners)
            level.lead[player] = lead_of(state, player)
    elif state.decider == c.CHANCE:
        take_mean(work, state, level)
    else:
        take_best(work, state, level)


def take_mean(work: Work, state: State, level: Level) -> None:
    level.list_outcomes(state)
    for player in range(state.base.players):
        level.win[player] = level.lead[player] = 0.0
    for index in range(level.moves.count):
        work.branch(state, level, level.moves.move[index])
        settle(work, level.state, level.next)
        if work.has_ended:
            break
        for player in range(state.base.players):
            level.win[player] = level.win[player] + level.odds[index] * level.next.win[player]
            level.lead[player] = level.lead[player] + level.odds[index] * level.next.lead[player]


def take_best(work: Work, state: State, level: Level) -> None:
    choices.list_moves(state, level.moves)
    level.moves.sort()
    level.footprint_count = 0
    for index in range(level.moves.count):
        if footprint.is_repeat(state, level, level.moves.move[index]):
            continue
        work.branch(state, level, level.moves.move[index])
        settle(work, level.state, level.next)
        if work.has_ended:
            break
        if index == 0 or is_better(level.next, level, state.decider):
            for player in range(state.base.players):
                level.win[player] = level.next.win[player]
                level.lead[player] = level.next.lead[player]


def is_better(level: Level, other: Level, player: int) -> bool:
    gain = level.win[player] - other.win[player]
    if -e.SLACK <= gain <= e.SLACK:
        return level.lead[player] > other.lead[player] + e.SLACK
    return gain > 0
