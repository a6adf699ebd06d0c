"""The puzzles of the package, as the page gets them."""

from collections.abc import Sequence

from goldmines import IllegalMove
from goldmines._coach.library import LibraryPuzzle, library
from goldmines._coach.puzzles import judge_answer

from ..errors import refusal, unplayable
from ..json_text import Json
from ..views.positions import game_at, shown_position
from .lines import is_answer
from .steps import described_steps


def listed_puzzles() -> list[Json]:
    return [{"id": one.id, "theme": one.theme, "grade": one.grade} for one in library().values()]


def puzzle_line(id: str, moves: Sequence[str]) -> Json:
    position = _entry(id).position
    return shown_position(position, moves) | {"is_answer": is_answer(game_at(position), moves)}


def puzzle_verdict(id: str, moves: Sequence[str]) -> Json:
    """Without moves, it reveals the solution."""
    puzzle = _entry(id).set_up()
    if not moves:
        steps = described_steps(puzzle.turn.position, puzzle.solution)
        return judge_answer(puzzle, list(map(str, puzzle.solution))) | {"revealed": steps}
    try:
        return judge_answer(puzzle, moves)
    except IllegalMove as error:
        raise unplayable(error) from error


def _entry(id: str) -> LibraryPuzzle:
    if id not in library():
        raise refusal("no_puzzle")
    return library()[id]
