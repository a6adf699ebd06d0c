"""What the search makes of a position. Each question is short, and the page asks ever longer."""

import time
from collections.abc import Sequence

from goldmines import Game, IllegalMove, Move
from goldmines._coach.effort import Effort
from goldmines._coach.explaining.reasons import reasons_json, why_good
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.judging.costs import Outlook
from goldmines._coach.judging.winning import is_solvable
from goldmines._coach.positions import (
    Moves,
    after,
    is_asked,
    is_choosing,
    own_part,
    plan_of,
    turn_so_far,
)
from goldmines.bots._master import rivals_of
from goldmines.bots._search.codes import MAX_PLIES

from ..coaching.steps import described_steps
from ..errors import Refusal, refusal, unplayable
from ..json_text import Json
from ..views.positions import game_at

TOP = 5
GLANCE_SECONDS = 0.1
"""An answer in so little time has no reasons, which would take as long again."""
MOST_SECONDS = 3.0
_SECONDS_FOR_OUTCOMES = 0.3
_SECONDS_FOR_ONE_OUTCOME = 0.2
_FOR_REASONS = Effort(simulations=1000)


def ranked_turns(
    position: str, moves: Sequence[str], played: Sequence[str], seconds: float
) -> Json:
    """The best ways to finish the turn, and the one with which `played` begins if it is whole."""
    game = game_at(position, moves)
    if game.is_over:
        raise refusal("game_over")
    if game.is_chance:
        raise Refusal("wrong_phase", "chance decides now, so there is no turn to rank", {})
    blind = game._blind()
    made = _plan_in(blind, played)
    analyst = Analyst(Effort(min(seconds, MOST_SECONDS), None), game.turn)
    found = analyst.lines(blind, TOP, [made] if made else [])
    # As `analyse` does, but a line that was only asked for comes after the best.
    ranked = sorted(list(found)[:TOP], key=lambda plan: found[plan][:2], reverse=True)
    ranked += [plan for plan in found if plan not in ranked]
    reasons = _reasons(game, ranked, seconds / 2) if seconds > GLANCE_SECONDS else {}
    turns = [
        _outlook_json(found[plan])
        | {
            "rank": place + 1 if place < TOP else None,
            "steps": described_steps(blind, own_part(blind, plan)),
            "is_played": plan == made,
            "reasons": reasons.get(plan, []),
        }
        for place, plan in enumerate(ranked)
    ]
    return {"turns": turns}


def _reasons(game: Game, plans: list[Moves], seconds: float) -> dict[Moves, list[Json]]:
    """On a large board with many expansions there is time only for those of the first."""
    if (so_far := turn_so_far(game)) is None:
        return {}
    (start, made), found = so_far, {}
    analyst, deadline = Analyst(_FOR_REASONS, game.turn), time.perf_counter() + seconds
    for plan in plans:
        why = why_good(analyst, start, analyst.rounded_off(start, made + plan), None, game.to_move)
        found[plan] = reasons_json([each for each in why if each.fact.kind != "outlook"])
        if time.perf_counter() > deadline:
            break
    return found


def _plan_in(position: Game, played: Sequence[str]) -> Moves:
    """Empty if the moves stop while their player is still choosing."""
    player, line = position.to_move, _after(position, played).moves[position._move_count :]
    if position._is_routine:
        return line[:1]
    plan = plan_of(position, line, player)
    return () if is_choosing(after(position, plan), player) else plan[:MAX_PLIES]


def outcome_worths(position: str, moves: Sequence[str], outcomes: Sequence[str]) -> Json:
    """What each draw, roll or message is worth to the turn's player, for as many as time allows."""
    game = game_at(position, moves)
    if not game.is_chance:
        raise Refusal("wrong_phase", "a player decides now, and not chance", {})
    blind, effort = game._blind(), Effort(_SECONDS_FOR_ONE_OUTCOME, None)
    analyst, worths = Analyst(effort, game.turn), {}
    deadline = time.perf_counter() + _SECONDS_FOR_OUTCOMES
    for outcome in outcomes:
        outlook = _outlook(analyst, effort, _after(blind, [outcome]), game.turn_player)
        worths[outcome] = _outlook_json(outlook)
        if time.perf_counter() > deadline:
            break
    return {"worths": worths}


def _outlook(analyst: Analyst, effort: Effort, position: Game, player: int) -> Outlook:
    """Solved near the end. Before it, the static value of the turn that looks best."""
    if is_asked(position, player) and is_solvable(position, effort):
        return next(iter(analyst.lines(position, 1).values()))
    worths, chances = analyst.estimates(after(position, analyst.rounded_off(position)))
    strongest = max(worths[rival] for rival in rivals_of(position, player))
    return Outlook(chances[player], worths[player] - strongest, position.is_over)


def _after(position: Game, moves: Sequence[Move | str]) -> Game:
    try:
        return after(position, moves)
    except IllegalMove as error:
        raise unplayable(error) from error


def _outlook_json(outlook: Outlook) -> Json:
    return {"win": outlook.win, "lead": outlook.lead, "exact": outlook.is_exact}
