"""The review of one turn: each decision for whoever made it, from what could be known then."""

from collections import defaultdict
from statistics import fmean
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

from ..._library.game import Game
from ..._library.move import Move
from ..effort import Effort
from ..explaining.reasons import reasons_json, why_better
from ..judging.analyst import Analyst, lead
from ..judging.costs import SHORT_OF_A_MISTAKE, Cost
from ..positions import (
    Decision,
    Moves,
    Turn,
    after,
    after_turn,
    before_the_draw,
    decisions,
    steps,
    up_to_chance,
)

_WORTH_EXPLAINING = 1.0


class Verdict(TypedDict):
    """On one player's part in a turn. It is plain JSON, which is stored."""

    player: int
    best: list[str]
    """From the tile. It mends the player's costliest decision."""
    loss: float
    main_loss: NotRequired[float]
    """That decision's part of the loss, if others cost something too."""
    wins: NotRequired[list[float]]
    """The chance of winning after that decision and after the better one, if it sets the loss."""
    luck: float
    """What the tile, a roll and messages were worth, beyond the mean of what might come."""
    roll_luck: NotRequired[float]
    message_luck: NotRequired[float]
    reasons: list[dict[str, Any]]


class TurnReview(Verdict):
    """The verdict is on the player who laid the tile."""

    turn: int
    played: list[str]
    chances_before: list[float]
    chances: list[float]
    chances_in_play: NotRequired[list[float]]
    """Only where the game's result has replaced `chances`: what they were."""
    others: NotRequired[list[Verdict]]
    """On each other player who lost something in this turn, or read a message."""


class _Slip(NamedTuple):
    decision: Decision
    cost: Cost
    better: Moves
    """In place of the decision's moves."""


def review_turn(turn: Turn, effort: Effort) -> TurnReview:
    analyst, position = Analyst(effort, turn.number), turn.position
    played = _whole(Analyst(effort, turn.number), turn)  # It must not use up the other's samples.
    judged = (_judged(analyst, turn, played, each) for each in decisions(position, played))
    slips = [slip for slip in judged if slip.cost.loss]
    luck = _luck(analyst, position, played)
    players = dict.fromkeys([turn.player, *(slip.decision.player for slip in slips), *luck])
    own, *others = (_verdict(analyst, turn, played, slips, p, luck[p]) for p in players)
    review = {
        "turn": turn.number,
        "played": turn.as_recorded(turn.played),
        **own,
        "chances_before": _chances(analyst, before_the_draw(position)),
        "chances": _chances(analyst, after_turn(position, played)),
    }
    return cast(TurnReview, review | ({"others": others} if others else {}))


def _whole(analyst: Analyst, turn: Turn) -> Moves:
    """A record may stop within a turn. The rest, up to chance, is taken to be played well."""
    step = after(turn.position, turn.played)
    return turn.played if step.is_chance or step.is_over else turn.played + analyst.best(step)


def _judged(analyst: Analyst, turn: Turn, whole: Moves, decision: Decision) -> _Slip:
    """A decision knows all that came before it, and is worth its mean over chance."""
    span = slice(decision.start, decision.stop)
    position, made, recorded = (
        after(turn.position, whole[: span.start]),
        whole[span],
        turn.played[span],
    )
    if not recorded:
        return _Slip(decision, Cost(), made)
    rival, cost = analyst.challenge(position, made)
    is_the_same = rival[: len(recorded)] == recorded[: len(rival)]
    return _Slip(decision, Cost() if is_the_same else cost, rival)


def _verdict(
    analyst: Analyst,
    turn: Turn,
    whole: Moves,
    slips: list[_Slip],
    player: int,
    luck: dict[str, float],
) -> Verdict:
    own = [slip for slip in slips if slip.decision.player == player]
    verdict: Verdict = {
        "player": player,
        "best": turn.as_recorded(whole),
        "loss": _total([slip.cost for slip in own]),
        "luck": _tenths(sum(luck.values())),
        "reasons": [],
    }
    if "roll" in luck:
        verdict["roll_luck"] = _tenths(luck["roll"])
    if "reveal" in luck:
        verdict["message_luck"] = _tenths(luck["reveal"])
    if not own:
        return verdict
    decision, cost, better = max(own, key=lambda slip: slip.cost.loss)
    before = whole[: decision.start]
    position = after(turn.position, before)
    best = before + analyst.followed_up(position, better)
    verdict["best"] = turn.as_recorded(best)
    if len(own) > 1:
        verdict["main_loss"] = cost.loss
    if cost.wins:
        verdict["wins"] = [round(win, 3) for win in cost.wins]
    if verdict["loss"] >= _WORTH_EXPLAINING:
        made = _as_judged(position, whole, decision, slips)
        played = before + analyst.rounded_off(position, made)
        verdict["reasons"] = reasons_json(why_better(analyst, turn.position, best, played, player))
    return verdict


def _total(costs: list[Cost]) -> float:
    loss = _tenths(sum(cost.loss for cost in costs))
    return min(loss, SHORT_OF_A_MISTAKE) if all(cost.is_only_points for cost in costs) else loss


def _as_judged(position: Game, whole: Moves, decision: Decision, slips: list[_Slip]) -> Moves:
    """A routine choice stands alone. A plan goes on as played, until a rival throws points away."""
    if position._is_routine:
        return whole[decision.start : decision.stop]
    spoilt = [
        later.start
        for later, _, _ in slips
        if later.player != decision.player and later.start > decision.start
    ]
    return up_to_chance(position, whole[decision.start : min(spoilt, default=None)])


def _luck(analyst: Analyst, position: Game, played: Moves) -> dict[int, dict[str, float]]:
    """By player, and by the kind of chance's move."""
    luck: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    luck[position.to_move]["draw"] = _luck_of_draw(analyst, position)
    for step, move in steps(position, played):
        if step.is_chance and len(step.legal_moves()) > 1:
            luck[step.turn_player][move.kind] += _luck_of(analyst, step, move)
    return luck


def _luck_of_draw(analyst: Analyst, position: Game) -> float:
    draws = analyst.draws(before_the_draw(position))
    leads = {
        draw.tile: lead(position, analyst.worths(draw.outcome), position.to_move) for draw in draws
    }
    if position.tile not in leads:  # A given deck may bring a tile that no shuffle would bring yet.
        return 0
    return leads[position.tile] - fmean(leads.values(), [draw.copies for draw in draws])


def _luck_of(analyst: Analyst, position: Game, came: Move) -> float:
    odds, player = dict(position.chance_outcomes()), position.turn_player
    leads = {outcome: analyst.lead_after(position, [outcome], player) for outcome in odds}
    return leads[came] - fmean(leads.values(), odds.values())


def _tenths(points: float) -> float:
    return round(points, 1) + 0.0  # Never -0.0.


def _chances(analyst: Analyst, position: Game) -> list[float]:
    return [round(chance, 3) for chance in analyst.chances(position)]
