"""The review of one turn, from what could be known when it was played."""

from statistics import fmean
from typing import Any, TypedDict

from ..._library.game import Game
from ..effort import Effort
from ..explaining.reasons import reasons_json, why_better
from ..judging.analyst import Analyst, Moves, lead
from ..judging.winning import winning_chances
from ..positions import Turn, after, after_turn, before_the_draw, is_between_turns

_WORTH_EXPLAINING = 1.0


class TurnReview(TypedDict):
    """Plain JSON, since it passes between processes and is stored."""

    turn: int
    player: int
    played: list[str]
    best: list[str]
    loss: float
    luck: float
    """What the tile drawn was worth to the player, beyond the mean of all that might come."""
    chances_before: list[float]
    chances: list[float]
    reasons: list[dict[str, Any]]


def review_turn(turn: Turn, effort: Effort) -> TurnReview:
    analyst, position = Analyst(effort, turn.number), turn.position
    played = _whole(analyst, turn)
    best, loss = _verdict(analyst, turn, played)
    reasons = why_better(analyst, position, best, played) if loss >= _WORTH_EXPLAINING else []
    return {
        "turn": turn.number,
        "player": turn.player,
        "played": [str(move) for move in turn.played],
        "best": [str(move) for move in best],
        "loss": loss,
        "luck": round(_luck(analyst, position), 1) + 0.0,  # Never -0.0.
        "chances_before": _chances(analyst, before_the_draw(position)),
        "chances": _chances(analyst, after_turn(position, played)),
        "reasons": reasons_json(reasons),
    }


def _whole(analyst: Analyst, turn: Turn) -> Moves:
    """A record may stop within a turn. The rest is then taken to be played well."""
    step = after(turn.position, turn.played)
    return turn.played if is_between_turns(step) else turn.played + analyst.best(step)


def _verdict(analyst: Analyst, turn: Turn, played: Moves) -> tuple[Moves, float]:
    rival, gain = analyst.challenge(turn.position, played)
    gain, in_picks = round(gain, 1), round(analyst.lost_in_picks(turn.position, played), 1)
    if gain and rival[: len(turn.played)] != turn.played:
        return rival, round(gain + in_picks, 1)
    if in_picks:
        before_picks = [move for move in played if move.kind != "take"]
        better = analyst.rounded_off(turn.position, before_picks)
        if better != played:
            return better, in_picks
    return played, 0.0


def _luck(analyst: Analyst, position: Game) -> float:
    draws = analyst.draws(before_the_draw(position))
    leads = {draw.tile: lead(analyst.worths(draw.outcome), position.to_move) for draw in draws}
    return leads[str(position.tile)] - fmean(leads.values(), [draw.copies for draw in draws])


def _chances(analyst: Analyst, position: Game) -> list[float]:
    return [round(chance, 3) for chance in winning_chances(position, analyst.worths(position))]
