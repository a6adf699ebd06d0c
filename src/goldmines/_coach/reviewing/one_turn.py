"""The review of one turn, from what could be known at each of its decisions."""

from statistics import fmean
from typing import Any, NamedTuple, NotRequired, TypedDict

from ..._library.game import Game
from ..._library.move import Move
from ..effort import Effort
from ..explaining.reasons import reasons_json, why_better
from ..judging.analyst import Analyst, lead
from ..judging.winning import winning_chances
from ..positions import Moves, Turn, after, after_turn, before_the_draw, plan_of, stages, steps

_WORTH_EXPLAINING = 1.0


class TurnReview(TypedDict):
    """Plain JSON, since it passes between processes and is stored."""

    turn: int
    player: int
    played: list[str]
    best: list[str]
    loss: float
    luck: float
    """What the tile and any roll were worth to the player, beyond the mean of what might come."""
    roll_luck: NotRequired[float]
    """The part of that which came after the draw. Only in a turn that went to chance."""
    chances_before: list[float]
    chances: list[float]
    chances_in_play: NotRequired[list[float]]
    """Only where the game's result has replaced `chances`: what they were."""
    reasons: list[dict[str, Any]]


class _Verdict(NamedTuple):
    """On one stage of a turn. Both ways through it start from the tile."""

    loss: float
    best: Moves
    played: Moves


def review_turn(turn: Turn, effort: Effort) -> TurnReview:
    analyst, position = Analyst(effort, turn.number), turn.position
    played = _whole(Analyst(effort, turn.number), turn)  # It must not use up the other's samples.
    verdicts = [_verdict(analyst, turn, played, stage) for stage in stages(position, played)]
    loss = round(sum(verdict.loss for verdict in verdicts), 1)
    costliest = max(verdicts, key=lambda verdict: verdict.loss)
    best = costliest.best if loss else played
    is_explained = loss >= _WORTH_EXPLAINING
    reasons = why_better(analyst, position, best, costliest.played) if is_explained else []
    rolls = [
        _luck_of_roll(analyst, step, move, turn.player)
        for step, move in steps(position, played)
        if step.is_chance
    ]
    review: TurnReview = {
        "turn": turn.number,
        "player": turn.player,
        "played": turn.as_recorded(turn.played),
        "best": turn.as_recorded(best),
        "loss": loss,
        "luck": _tenths(_luck_of_draw(analyst, position) + sum(rolls)),
        "chances_before": _chances(analyst, before_the_draw(position)),
        "chances": _chances(analyst, after_turn(position, played)),
        "reasons": reasons_json(reasons),
    }
    if rolls:
        review["roll_luck"] = _tenths(sum(rolls))
    return review


def _whole(analyst: Analyst, turn: Turn) -> Moves:
    """A record may stop within a turn. The rest, up to any roll, is taken to be played well."""
    step = after(turn.position, turn.played)
    return turn.played if step.is_chance or step.is_over else turn.played + analyst.best(step)


def _verdict(analyst: Analyst, turn: Turn, whole: Moves, stage: slice) -> _Verdict:
    """A stage knows the rolls before it, and is worth the mean over the one that ends it."""
    before, played, recorded = whole[: stage.start], whole[stage], turn.played[stage]
    position = after(turn.position, before)
    plan = plan_of(position, played, turn.player)
    rival, gain = analyst.challenge(position, played) if plan else (played, 0.0)
    gain, in_picks = round(gain, 1), round(analyst.lost_in_picks(position, played, turn.player), 1)
    if gain and rival[: len(recorded)] != recorded:
        return _Verdict(gain + in_picks, before + rival, before + played)
    better = analyst.rounded_off(position, plan) if in_picks else played
    return _Verdict(0.0 if better == played else in_picks, before + better, before + played)


def _luck_of_draw(analyst: Analyst, position: Game) -> float:
    draws = analyst.draws(before_the_draw(position))
    leads = {draw.tile: lead(analyst.worths(draw.outcome), position.to_move) for draw in draws}
    return leads[str(position.tile)] - fmean(leads.values(), [draw.copies for draw in draws])


def _luck_of_roll(analyst: Analyst, position: Game, rolled: Move, player: int) -> float:
    odds = dict(position.chance_outcomes())
    leads = {outcome: analyst.lead_after(position, outcome, player) for outcome in odds}
    return leads[rolled] - fmean(leads.values(), odds.values())


def _tenths(points: float) -> float:
    return round(points, 1) + 0.0  # Never -0.0.


def _chances(analyst: Analyst, position: Game) -> list[float]:
    return [round(chance, 3) for chance in winning_chances(position, analyst.worths(position))]
