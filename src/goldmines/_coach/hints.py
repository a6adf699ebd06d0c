"""A hint in play."""

from typing import Any

from .._library.errors import IllegalMove
from .._library.game import Game
from .._library.values import Phase
from .effort import WHILE_WAITING
from .explaining.reasons import Reason, reasons_json, why_good, why_picked
from .judging.analyst import Analyst, lead
from .positions import Moves, after, is_choosing, stages, turns_of


def hint(game: Game) -> dict[str, Any]:
    """The best way on for whoever is to move, to the turn's end or its next roll, and why."""
    position = game._blind()
    if game.is_chance:
        raise IllegalMove("chance decides now, so there is nothing to advise", "wrong_phase")
    if not is_choosing(game, game.turn_player):
        moves = Analyst(WHILE_WAITING, game.turn).best(position)
        reasons = why_picked(position, moves)
    elif game.phase == Phase.TILE:
        moves, reasons = _advice(position, ())
    else:
        *_, turn = turns_of(game)
        moves, reasons = _advice(turn.position, turn.played)
    return {"moves": [str(move) for move in moves], "reasons": reasons_json(reasons)}


def _advice(start: Game, made: Moves) -> tuple[Moves, list[Reason]]:
    """A new search might break a near tie the other way, so a hint stands while it is followed.

    Nothing is remembered: the searches repeat, from the turn's start or its last roll, and from
    each departure.
    """
    given = made[: stages(start, made)[-1].start]
    while True:
        analyst, position = Analyst(WHILE_WAITING, start.turn), after(start, given)
        plan = given + analyst.best(position)
        if plan[: len(made)] == made:
            has_choice = given and len(position.legal_moves()) > 1
            worst = given + _worst(analyst, position) if has_choice else None
            return plan[len(made) :], why_good(analyst, start, plan, worst)
        given = next(made[:n] for n in range(1, len(made) + 1) if made[:n] != plan[:n])


def _worst(analyst: Analyst, position: Game) -> Moves:
    turns = [analyst.rounded_off(position, [move]) for move in position.legal_moves()]
    return min(turns, key=lambda t: lead(analyst.worths(after(position, t)), position.to_move))
