"""An exercise as the page plays it. Each request brings the moves so far."""

from collections.abc import Sequence

from ..errors import refusal
from ..json_text import Json
from ..views.positions import game_at, shown_position
from .exercises import LESSONS


def contents() -> dict[str, list[str]]:
    return {lesson: list(exercises) for lesson, exercises in LESSONS.items()}


def played(lesson: str, exercise: str, moves: Sequence[str]) -> Json:
    """`is_solved` is `None` until the turn is over. A decision with one option is made at once."""
    if not (task := LESSONS.get(lesson, {}).get(exercise)):
        raise refusal("not_found")
    game = game_at(task.position, moves)
    while not game.is_chance and len(legal := game.legal_moves()) == 1:
        game.play(legal[0])
    is_over = game.is_chance or game.is_over
    return shown_position(task.position, [str(move) for move in game.moves]) | {
        "is_solved": task.is_met(game) if is_over else None,
        "solution": task.solution,
    }
