"""A hint in play."""

from typing import Any

from .._library.game import Game
from .._library.move import Move
from .effort import WHILE_WAITING
from .explaining.facts import Fact
from .explaining.reasons import Reason, reasons_json, why_good
from .judging.analyst import Analyst, lead
from .positions import after, blind, turns_of


def hint(game: Game) -> dict[str, Any]:
    """The best way through the rest of the turn for whoever is to move, and why."""
    position, analyst = blind(game), Analyst(WHILE_WAITING, game.turn)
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


def _worst(analyst: Analyst, position: Game) -> tuple[Move, ...]:
    turns = [analyst.rounded_off(position, [move]) for move in position.legal_moves()]
    return min(turns, key=lambda t: lead(analyst.worths(after(position, t)), position.to_move))
