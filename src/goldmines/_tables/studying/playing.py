"""Moves on the analysis board, where one person plays every side and chance too."""

from collections.abc import Sequence

from goldmines import Game, IllegalMove, Move
from goldmines._library.move import move_of

from ..coaching.steps import described_steps
from ..errors import unplayable
from ..json_text import Json
from ..views.positions import game_at, shown_position


def play_step(game: Game, move: Move | str) -> Json:
    """Makes the move, and gives it as the page lists it."""
    before = game.copy()
    game.play(move)
    (step,) = described_steps(before, [move_of(game._moves[-1])])
    return step | {
        "in_hand": before.tile,
        "is_chance": before.is_chance,
        "is_forced": len(before.legal_moves()) == 1,
    }


def play_on(
    position: str, moves: Sequence[str], then: Sequence[str], seats: Sequence[Json]
) -> Json:
    """Makes the moves of `then`, and any forced ones after them. A drawn tile is first shown."""
    game = game_at(position, moves)
    try:
        steps = [play_step(game, move) for move in then]
    except IllegalMove as error:
        raise unplayable(error) from error
    while len(legal := game.legal_moves()) == 1 and game.phase != "tile":
        steps.append(play_step(game, legal[0]))
    return shown_position(position, game._move_texts, seats) | {"steps": steps}
