"""Which mistakes make puzzles, and the verdict on an answer to one."""

from collections.abc import Sequence
from typing import Any

from .._library.errors import IllegalMove
from .._library.move import Move
from .effort import WHILE_WAITING
from .explaining.reasons import reasons_json, why_better, why_good
from .judging.analyst import Analyst
from .positions import Turn, plan_of, steps
from .reviewing.one_turn import TurnReview
from .reviewing.summary import is_mistake

# An answer may fall short of the coach's by a point, or by this share of what the mistake cost.
_SLACK, _SLACK_SHARE = 1.0, 0.25


def is_puzzle(turn: Turn, review: TurnReview) -> bool:
    """An answer ends where chance decides, and the coach makes its routine choices.

    So a mistake in either of those places could not be made again, or would be mended unasked.
    """
    if not is_mistake(review) or any(s._is_routine for s, _ in steps(turn.position, turn.played)):
        return False
    plan = [str(move) for move in plan_of(turn.position, turn.played, turn.player)]
    return review["best"][: len(plan)] != plan


def judge_answer(
    turn: Turn, answer: Sequence[str], solution: Sequence[str], at_stake: float
) -> dict[str, Any]:
    """Any turn about as good as the solution solves it. An illegal one raises `IllegalMove`."""
    analyst, position = Analyst(WHILE_WAITING, turn.number), turn.position
    made = position.copy()
    for move in answer:
        if made.is_chance:
            raise IllegalMove("an answer ends before the next draw or roll", "wrong_phase")
        made.play(move)
    tried = analyst.rounded_off(position, made.moves[turn.start :])
    best = tuple(map(Move.parse, solution))
    in_picks = analyst.lost_in_picks(position, tried, turn.player)
    loss = round(analyst.gain(position, best, tried) + in_picks, 1)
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
