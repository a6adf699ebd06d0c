"""What the reviews of a game's turns add up to."""

from collections.abc import Sequence
from math import fsum
from typing import Any

from .one_turn import TurnReview

# Each grade, with the loss from which a turn earns it.
GRADES = {"best": 0, "good": 0.1, "slip": 2, "mistake": 4, "blunder": 8}
_MOST_TURNING_POINTS = 4
_LEAST_SWING = 0.05
_LEAST_CAUSE = 1.0  # In points.


def grade_of(loss: float) -> str:
    return [grade for grade, least in GRADES.items() if loss >= least][-1]


def is_mistake(turn: TurnReview) -> bool:
    return turn["loss"] >= GRADES["mistake"]


def totals(turns: Sequence[TurnReview], players: int) -> list[dict[str, Any]]:
    """For each player."""
    by_player = [[turn for turn in turns if turn["player"] == p] for p in range(players)]
    return [
        {
            "turns": len(own),
            "loss": round(fsum(turn["loss"] for turn in own), 1),
            "luck": round(fsum(turn["luck"] for turn in own), 1),
            "mistakes": sum(map(is_mistake, own)),
        }
        for own in by_player
    ]


def turning_points(turns: Sequence[TurnReview]) -> list[dict[str, Any]]:
    """The few turns in which a draw or a choice moved their player's chances the most, in order."""
    notable = [turn for turn in turns if abs(_swing(turn)) >= _LEAST_SWING and _cause(turn)]
    largest = sorted(notable, key=lambda turn: -abs(_swing(turn)))[:_MOST_TURNING_POINTS]
    return [{"turn": turn["turn"], "cause": _cause(turn)} for turn in notable if turn in largest]


def _swing(turn: TurnReview) -> float:
    return turn["chances"][turn["player"]] - turn["chances_before"][turn["player"]]


def _cause(turn: TurnReview) -> str | None:
    """Without one, the swing only corrects the estimate before it."""
    if _swing(turn) > 0:
        return "good_draw" if turn["luck"] >= _LEAST_CAUSE else None
    if max(turn["loss"], -turn["luck"]) < _LEAST_CAUSE:
        return None
    return "mistake" if turn["loss"] >= -turn["luck"] else "bad_draw"
