"""Which mistakes make puzzles, and the verdict on an answer to one."""

from collections.abc import Sequence
from typing import Any

from .._library.errors import IllegalMove
from .._library.move import Move
from .effort import WHILE_WAITING
from .explaining.reasons import reasons_json, why_better, why_good
from .judging.analyst import Analyst
from .positions import Turn, after
from .reviewing.one_turn import TurnReview
from .reviewing.summary import is_mistake

# An answer may fall short of the coach's by a point, or by this share of what the mistake cost.
_SLACK, _SLACK_SHARE = 1.0, 0.25


def is_puzzle(turn: TurnReview) -> bool:
    """In a puzzle the coach picks contested gold, and so would mend a bad pick unasked."""
    return is_mistake(turn) and not any(move.startswith("take") for move in turn["played"])


def judge_answer(
    turn: Turn, answer: Sequence[str], solution: Sequence[str], at_stake: float
) -> dict[str, Any]:
    """Any turn about as good as the solution solves it. An illegal one raises `IllegalMove`."""
    analyst, position = Analyst(WHILE_WAITING, turn.number), turn.position
    made = after(position, answer).moves[turn.start :]
    if any(move.kind == "draw" for move in made):
        raise IllegalMove("an answer is one turn, and ends before the next draw", "wrong_phase")
    tried = analyst.rounded_off(position, made)
    best = tuple(map(Move.parse, solution))
    loss = round(analyst.gain(position, best, tried) + analyst.lost_in_picks(position, tried), 1)
    solved = loss <= max(_SLACK, _SLACK_SHARE * at_stake)
    if solved:
        reasons = why_good(analyst, position, tried, None)
    else:  # What is right with the solution would give it away.
        reasons = [r for r in why_better(analyst, position, best, tried) if r.about == "played"]
    return {
        "solved": solved,
        "loss": loss,
        "moves": [str(move) for move in tried],
        "reasons": reasons_json(reasons),
    }
