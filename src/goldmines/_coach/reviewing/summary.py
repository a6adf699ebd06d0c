"""What the reviews of a game's turns add up to."""

from collections.abc import Sequence
from math import fsum
from statistics import median
from typing import Any

from ..._library.game import Game
from ..judging.winning import shares_of_the_win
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


def with_result(turns: Sequence[TurnReview], game: Game) -> list[TurnReview]:
    """After the last turn the chances are the result, which no position shows after a forfeit."""
    settled = list(turns)
    for at, turn in enumerate(turns):
        if game.is_over and turn["turn"] == len(game.board) - 1:
            shares = [round(share, 3) for share in shares_of_the_win(game)]
            if shares != turn["chances"]:
                settled[at] = {**turn, "chances": shares, "chances_in_play": turn["chances"]}
    return settled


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
    """The few turns in which luck or a choice moved their player's chances the most, in order."""
    notable = [turn for turn in turns if abs(_swing(turn)) >= _LEAST_SWING and _cause(turn)]
    largest = sorted(notable, key=lambda turn: -abs(_swing(turn)))[:_MOST_TURNING_POINTS]
    return [{"turn": turn["turn"], "cause": _cause(turn)} for turn in notable if turn in largest]


def _swing(turn: TurnReview) -> float:
    """What a forfeit or an early ending did to the chances is not the turn's doing."""
    player, chances = turn["player"], turn["chances"]
    was, in_play = turn["chances_before"][player], turn.get("chances_in_play", chances)[player]
    return median([0, chances[player] - was, in_play - was])


def _cause(turn: TurnReview) -> str | None:
    """Without one, the swing only corrects the estimate before it."""
    luck, of_roll = turn["luck"], turn.get("roll_luck", 0)
    source = "roll" if (of_roll - luck / 2) * luck > 0 else "draw"  # Whichever gave more of it.
    if _swing(turn) > 0:
        return f"good_{source}" if luck >= _LEAST_CAUSE else None
    if max(turn["loss"], -luck) < _LEAST_CAUSE:
        return None
    return "mistake" if turn["loss"] >= -luck else f"bad_{source}"
