"""A hint in play, and the verdict on an answer to a puzzle."""

from collections.abc import Sequence
from typing import Any

from .._library.errors import IllegalMove
from .._library.game import Game
from .._library.move import Move
from .analyst import Analyst, lead
from .effort import HINT_SIMULATIONS, Effort
from .facts import Fact
from .positions import Turn, after, blind, turns_of
from .reasons import Reason, why_better, why_good
from .review import reasons_json

_EFFORT = Effort(simulations=HINT_SIMULATIONS)
# An answer may fall short of the coach's by a point, or by this share of what the mistake cost.
_SLACK, _SLACK_SHARE = 1.0, 0.25


def hint(game: Game) -> dict[str, Any]:
    """The best way through the rest of the turn for whoever is to move, and why."""
    position, analyst = blind(game), Analyst(_EFFORT, game.turn)
    moves = analyst.best(position)
    if game.phase == "tile":
        reasons = why_good(analyst, position, moves, None)
    elif game.phase == "take":  # The picker need not be the player whose turn it is.
        nuggets = after(position, moves).gold[game.to_move] - game.gold[game.to_move]
        reasons = [Reason("best", Fact("takes_gold", game.to_move, count=nuggets))]
    else:
        *_, turn = turns_of(game)
        worst = turn.played + _worst(analyst, position)
        reasons = why_good(analyst, turn.position, turn.played + moves, worst)
    return {"moves": [str(move) for move in moves], "reasons": reasons_json(reasons)}


def judge_answer(
    turn: Turn, answer: Sequence[str], solution: Sequence[str], at_stake: float
) -> dict[str, Any]:
    """Any turn about as good as the solution solves it. An illegal one raises `IllegalMove`."""
    analyst, position = Analyst(_EFFORT, turn.number), turn.position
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


def _worst(analyst: Analyst, position: Game) -> tuple[Move, ...]:
    turns = [analyst.rounded_off(position, [move]) for move in position.legal_moves()]
    return min(turns, key=lambda t: lead(analyst.worths(after(position, t)), position.to_move))
