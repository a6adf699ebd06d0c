"""A review as the page gets it, and the puzzles in it."""

from collections.abc import Iterator

from goldmines import IllegalMove
from goldmines._coach.positions import Turn, turns_of
from goldmines._coach.puzzles import is_puzzle, judge_answer
from goldmines._coach.reviewing.one_turn import TurnReview
from goldmines._coach.reviewing.summary import (
    grade_of,
    is_mistake,
    totals,
    turning_points,
    with_result,
)

from ..errors import refusal, unplayable
from ..json_text import Json
from ..model.table import Table
from ..views.view import summary
from .help import check_over
from .review import Review
from .steps import described_steps


def report(table: Table, review: Review) -> Json:
    """Every turn is listed from the start, and gets its verdict when that is ready."""
    check_over(table)
    reviewed = with_result(review.turns, table.game)
    by_number = {turn["turn"]: turn for turn in reviewed}
    return {
        "game": summary(table),
        "state": review.state,
        "turns": [
            {
                "number": turn.number,
                "player": turn.player,
                "tile": turn.position.tile,
                "start": turn.start,
                "played": turn.as_recorded(turn.played),
                "played_steps": described_steps(turn.position, turn.played),
                "verdict": _verdict(turn, by_number[turn.number])
                if turn.number in by_number
                else None,
            }
            for turn in turns_of(table.game)
        ],
        "players": totals(reviewed, len(table.seats)),
        "turning_points": turning_points(reviewed),
    }


def _verdict(turn: Turn, review: TurnReview) -> Json:
    return {
        **review,
        "best_steps": described_steps(turn.position, turn.from_recorded(review["best"])),
        "grade": grade_of(review["loss"]),
        "is_mistake": is_mistake(review),
        "is_puzzle": is_puzzle(turn, review),
    }


def puzzles_in(table: Table, review: Review) -> Json:
    check_over(table)
    return {
        "game": summary(table),
        "is_reviewed": review.state == "done",
        "puzzles": [
            {
                "turn": turn.number,
                "player": turn.player,
                "loss": mistake["loss"],
                "tile": turn.position.tile,
            }
            for turn, mistake in _puzzles(table, review)
        ],
    }


def verdict_on_answer(table: Table, review: Review, number: int, moves: list[str]) -> Json:
    check_over(table)
    for turn, mistake in _puzzles(table, review):
        if turn.number == number:
            try:
                return judge_answer(turn, moves, mistake["best"], mistake["loss"])
            except IllegalMove as error:
                raise unplayable(error) from error
    raise refusal("no_puzzle")


def _puzzles(table: Table, review: Review) -> Iterator[tuple[Turn, TurnReview]]:
    mistakes = {turn["turn"]: turn for turn in review.turns if is_mistake(turn)}
    for turn in turns_of(table.game, mistakes):
        if is_puzzle(turn, mistakes[turn.number]):
            yield turn, mistakes[turn.number]
