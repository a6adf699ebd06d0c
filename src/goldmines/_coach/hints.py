"""A hint in play."""

from typing import Any

from .._library.game import Game
from .effort import WHILE_WAITING
from .explaining.facts import Fact
from .explaining.reasons import Reason, reasons_json, why_good
from .judging.analyst import Analyst, Moves, lead
from .positions import after, blind, turns_of


def hint(game: Game) -> dict[str, Any]:
    """The best way through the rest of the turn for whoever is to move, and why."""
    position = blind(game)
    if game.phase == "tile":
        moves, reasons = _advice(position, ())
    elif game.phase == "take":  # The picker need not be the player whose turn it is.
        moves = Analyst(WHILE_WAITING, game.turn).best(position)
        nuggets = after(position, moves).gold[game.to_move] - game.gold[game.to_move]
        reasons = [Reason("best", Fact("takes_gold", game.to_move, count=nuggets))]
    else:
        *_, turn = turns_of(game)
        start = game.copy()
        for _ in turn.played:
            start.undo()  # Unlike the turn's own position, this knows who has forfeited.
        moves, reasons = _advice(blind(start), turn.played)
    return {"moves": [str(move) for move in moves], "reasons": reasons_json(reasons)}


def _advice(start: Game, made: Moves) -> tuple[Moves, list[Reason]]:
    """A new search might break a near tie the other way, so a hint stands while it is followed.

    Nothing is remembered: the searches repeat, from the turn's start and from each departure.
    """
    given: Moves = ()
    while True:
        analyst, position = Analyst(WHILE_WAITING, start.turn), after(start, given)
        plan = given + analyst.best(position)
        if plan[: len(made)] == made:
            worst = given + _worst(analyst, position) if given else None
            return plan[len(made) :], why_good(analyst, start, plan, worst)
        given = next(made[:n] for n in range(1, len(made) + 1) if made[:n] != plan[:n])


def _worst(analyst: Analyst, position: Game) -> Moves:
    turns = [analyst.rounded_off(position, [move]) for move in position.legal_moves()]
    return min(turns, key=lambda t: lead(analyst.worths(after(position, t)), position.to_move))
