"""What the reviews of a game's turns add up to."""

from collections.abc import Iterator, Sequence
from math import fsum
from statistics import median
from typing import Any

from ..._library.game import Game
from ..judging.costs import GRADES
from ..judging.winning import shares_of_the_win
from .one_turn import TurnReview, Verdict

_MOST_TURNING_POINTS = 4
_LEAST_SWING = 0.05
_LEAST_CAUSE = 1.0  # In points.


def grade_of(loss: float) -> str:
    return [grade for grade, least in GRADES.items() if loss >= least][-1]


def is_mistake(verdict: Verdict) -> bool:
    return verdict["loss"] >= GRADES["mistake"]


def verdicts(turn: TurnReview) -> list[Verdict]:
    """That on the player who laid the tile is first."""
    return [turn, *turn.get("others", ())]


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
    """For each player, with what they decided in the others' turns."""
    every = [verdict for turn in turns for verdict in verdicts(turn)]
    return [
        {"turns": sum(turn["player"] == player for turn in turns), **sums(every, player)}
        for player in range(players)
    ]


def sums(given: Sequence[Verdict], player: int) -> dict[str, Any]:
    own = [verdict for verdict in given if verdict["player"] == player]
    return {
        "loss": round(fsum(verdict["loss"] for verdict in own), 1),
        "luck": round(fsum(verdict["luck"] for verdict in own), 1),
        "mistakes": sum(map(is_mistake, own)),
    }


def turning_points(turns: Sequence[TurnReview]) -> list[dict[str, Any]]:
    """The few turns in which luck or a choice moved a player's chances the most, in order."""
    swings = {
        turn["turn"]: max(found, key=lambda each: each[0])
        for turn in turns
        if (found := list(_swings(turn)))
    }
    largest = sorted(swings, key=lambda number: -swings[number][0])[:_MOST_TURNING_POINTS]
    return [{"turn": number, **point} for number, (_, point) in swings.items() if number in largest]


def _swings(turn: TurnReview) -> Iterator[tuple[float, dict[str, Any]]]:
    for verdict in verdicts(turn):
        swing = _swing(turn, verdict["player"])
        if abs(swing) >= _LEAST_SWING and (cause := _cause(verdict, swing)):
            yield abs(swing), {"player": verdict["player"], "cause": cause}


def _swing(turn: TurnReview, player: int) -> float:
    """What a forfeit or an early ending did to the chances is not the turn's doing."""
    chances = turn["chances"]
    was, in_play = turn["chances_before"][player], turn.get("chances_in_play", chances)[player]
    return median([0, chances[player] - was, in_play - was])


def _cause(verdict: Verdict, swing: float) -> str | None:
    """Without one, the swing only corrects the estimate before it."""
    luck, loss = verdict["luck"], verdict["loss"]
    later = {"roll": verdict.get("roll_luck", 0), "message": verdict.get("message_luck", 0)}
    parts = {"draw": luck - sum(later.values()), **later}
    source = max(parts, key=lambda name: parts[name] * luck)  # Whichever gave the most of it.
    if swing > 0:
        return f"good_{source}" if luck >= _LEAST_CAUSE else None
    if max(loss, -luck) < _LEAST_CAUSE:
        return None
    return "mistake" if loss >= -luck else f"bad_{source}"
