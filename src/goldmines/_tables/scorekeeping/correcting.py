"""After a slip is put right, the later turns are played again as far as the rules allow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from goldmines import Game, IllegalMove, Move

from .turns import Turn


@dataclass(frozen=True, slots=True)
class Loss:
    """Something that was entered, and cannot stand."""

    turn: Turn
    part: str
    """`draw` if the whole turn is left out. Else the phase in which another move stands in."""
    why: str
    """The code of an `IllegalMove`, or one of `REASONS`."""
    at: int | None
    """After how many of the new moves it can be entered again, if there is anything to enter."""


REASONS = ("fits_nowhere", "fits_now", "pick_needed", "pick_needless")


@dataclass(slots=True)
class Outcome:
    kept: int = 0
    changed_hands: int = 0
    """How many of the kept turns fall to another player, as they do after a missed turn."""
    losses: list[Loss] = field(default_factory=list)


def carry_on(game: Game, later: Sequence[Turn]) -> Outcome:
    """Plays the turns in a game that is between turns."""
    outcome = Outcome()
    for turn in later:
        if why := _objection(game, turn):
            at = None if game.is_over else len(game.moves)
            outcome.losses.append(Loss(turn, "draw", why, at))
            continue
        if not turn.discarded:
            outcome.kept += 1
            outcome.changed_hands += game.turn_player != turn.player
        for move in turn.moves[:2]:
            game.play(move)
        outcome.losses += _decide(game, turn)
    return outcome


def _objection(game: Game, turn: Turn) -> str | None:
    """Why the turn's tile cannot go the way that it went."""
    trial = game.copy()
    try:
        trial.play(turn.moves[0])
        if turn.discarded != (trial.phase != "tile"):
            return "fits_now" if turn.discarded else "fits_nowhere"
        for placement in turn.moves[1:2]:
            trial.play(placement)
    except IllegalMove as error:
        return error.code
    return None


def _decide(game: Game, turn: Turn) -> Iterator[Loss]:
    """Makes the turn's moves after the tile, or else ones that stand in for them."""
    for move in turn.moves[2:]:
        if move.kind == "take" and game.phase != "take":
            yield Loss(turn, "take", "pick_needless", None)
            return
        try:
            game.play(move)
        except IllegalMove as error:
            yield _stand_in(game, turn, error.code)
    while turn.finished and game.phase == "take":
        yield _stand_in(game, turn, "pick_needed")


def _stand_in(game: Game, turn: Turn, why: str) -> Loss:
    loss = Loss(turn, game.phase.value, why, len(game.moves))
    game.play(Move.parse("pass") if game.phase == "figure" else game.legal_moves()[0])
    return loss
