"""A hint in play."""

from typing import Any

from .._library.errors import IllegalMove
from .._library.game import Game
from .effort import WHILE_WAITING
from .explaining.reasons import Reason, reasons_json, why_good
from .judging.analyst import Analyst
from .positions import Moves, after, is_asked, own_part, steps, turn_so_far


def hint(game: Game) -> dict[str, Any]:
    """The best way on for whoever is to move, until chance or another player decides, and why."""
    if game.is_chance:
        raise IllegalMove("chance decides now, so there is nothing to advise", "wrong_phase")
    position = game._blind()
    if so_far := turn_so_far(game):
        moves, reasons = _advice(*so_far, game.to_move)
    else:
        analyst = Analyst(WHILE_WAITING.suited_to(game.expansions), game.turn)
        moves, reasons = analyst.best(position), []
    return {"moves": list(map(str, own_part(position, moves))), "reasons": reasons_json(reasons)}


def _advice(start: Game, made: Moves, player: int) -> tuple[Moves, list[Reason]]:
    """A new search might break a near tie the other way, so a hint stands while it is followed.

    Nothing is remembered: the searches repeat, from the first of the moves that the player has
    just made in a row, and from each departure.
    """
    ends = [at for at, (step, _) in enumerate(steps(start, made), 1) if not is_asked(step, player)]
    given = made[: max(ends, default=0)]
    effort = WHILE_WAITING.suited_to(start.expansions)
    while True:
        analyst, position = Analyst(effort, start.turn), after(start, given)
        plan = given + analyst.best(position)
        if plan[: len(made)] == made:
            has_choice = given and len(position.legal_moves()) > 1
            worst = given + _worst(analyst, position) if has_choice else None
            return plan[len(made) :], why_good(analyst, start, plan, worst, player)
        given = next(made[:n] for n in range(1, len(made) + 1) if made[:n] != plan[:n])


def _worst(analyst: Analyst, position: Game) -> Moves:
    *_, worst = analyst.ranked_moves(position)
    return analyst.rounded_off(position, [worst])
