"""After a slip is put right, the later turns are played again as far as the rules allow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from goldmines import Game, IllegalMove, Move, Phase

from .turns import Turn


@dataclass(frozen=True, slots=True)
class Loss:
    """Something that was entered, and cannot stand."""

    turn: Turn
    part: Phase
    """`draw` if the whole turn is left out. Else the phase whose move changes or goes."""
    why: str
    """The code of an `IllegalMove`, or one of `REASONS`."""
    at: int | None
    """After how many of the new moves it can be entered again, if there is anything to enter."""


REASONS = ("fits_nowhere", "fits_now", "pick_needed", "pick_needless")
_PASS = Move.parse("pass")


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
            outcome.losses.append(Loss(turn, Phase.DRAW, why, at))
            continue
        if not turn.discarded:
            outcome.kept += 1
            outcome.changed_hands += game.turn_player != turn.player
        # One step of the dragon that cannot stand takes the later ones with it.
        firsts: dict[Phase, Loss] = {}
        for loss in _play_again(game, turn):
            firsts.setdefault(loss.part, loss)
        outcome.losses += firsts.values()
    return outcome


def _objection(game: Game, turn: Turn) -> str | None:
    """Why the turn's tile cannot go the way that it went."""
    trial = game.copy()
    try:
        trial.play(turn.moves[0])
        if turn.discarded != (trial._is_between_turns):
            return "fits_now" if turn.discarded else "fits_nowhere"
        if turn.placement:
            trial.play(turn.placement)
    except IllegalMove as error:
        return error.code
    return None


def _play_again(game: Game, turn: Turn) -> Iterator[Loss]:
    """Makes each of the turn's moves when it is asked for, or else one that stands in for it."""
    draw, *unasked = turn.steps
    # If the turn has changed hands, so has each decision that the others made in it.
    shift, last = game.turn_player - turn.player, draw
    game.play(draw.move)
    while not game._is_between_turns and (
        turn.finished or (unasked and last is not turn.steps[-1])
    ):
        player = (game.to_move - shift) % game.players
        step = next((s for s in unasked if (s.phase, s.player) == (game.phase, player)), None)
        if step is None:
            yield _stand_in(game, turn, "pick_needed")
            continue
        unasked.remove(last := step)
        try:
            game.play(step.move)
        except IllegalMove as error:
            yield _stand_in(game, turn, error.code)
    # Nothing is lost with a pass, or with a roll, which was nobody's decision.
    lost = [step.phase for step in unasked if not step.by_chance and step.move != _PASS]
    for phase in dict.fromkeys(lost):
        yield Loss(turn, phase, "pick_needless", None)


def _stand_in(game: Game, turn: Turn, why: str) -> Loss:
    loss, moves = Loss(turn, game.phase, why, len(game.moves)), game.legal_moves()
    game.play(_PASS if _PASS in moves else moves[0])
    return loss
