"""A review as the page gets it, and the puzzles in it."""

from collections.abc import Iterator

from goldmines import IllegalMove
from goldmines._coach.positions import Turn, turns_of
from goldmines._coach.puzzles import Puzzle, judge_answer, puzzle_in
from goldmines._coach.reviewing.one_turn import TurnReview, Verdict
from goldmines._coach.reviewing.summary import (
    grade_of,
    is_mistake,
    totals,
    turning_points,
    verdicts,
    with_result,
)

from ..errors import refusal, unplayable
from ..json_text import Json
from ..model.table import Table
from ..views.view import summary
from .help import check_over
from .lines import first_own_turn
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
    chances = {"chances_before": review["chances_before"], "chances": review["chances"]}
    others = [_graded(turn, other) | chances for other in review.get("others", ())]
    return _graded(turn, review) | {"others": others}


def _graded(turn: Turn, verdict: Verdict) -> Json:
    puzzle = puzzle_in(turn, verdict)
    return {
        **verdict,
        "best_steps": described_steps(turn.position, turn.from_recorded(verdict["best"])),
        "grade": grade_of(verdict["loss"]),
        "is_mistake": is_mistake(verdict),
        "puzzle": puzzle and {"start": puzzle.start, "at_stake": puzzle.at_stake},
    }


def puzzles_in(table: Table, review: Review) -> Json:
    check_over(table)
    return {
        "game": summary(table),
        "is_reviewed": review.state == "done",
        "puzzles": [
            {
                "turn": puzzle.turn.number,
                "player": puzzle.player,
                "is_out_of_turn": puzzle.player != puzzle.turn.player,
                "loss": puzzle.at_stake,
                "wins": puzzle.wins,
                "tile": puzzle.turn.position.tile,
            }
            for puzzle in _puzzles(table, review)
            if puzzle.turn.number >= first_own_turn(table.game)
        ],
    }


def verdict_on_answer(
    table: Table, review: Review, number: int, player: int | None, moves: list[str]
) -> Json:
    """Without a player, the puzzle is that of the one who laid the tile."""
    check_over(table)
    for puzzle in _puzzles(table, review):
        asked = puzzle.turn.player if player is None else player
        if (puzzle.turn.number, puzzle.player) == (number, asked):
            try:
                return judge_answer(puzzle, moves)
            except IllegalMove as error:
                raise unplayable(error) from error
    raise refusal("no_puzzle")


def _puzzles(table: Table, review: Review) -> Iterator[Puzzle]:
    flawed = {turn["turn"]: turn for turn in review.turns if any(map(is_mistake, verdicts(turn)))}
    for turn in turns_of(table.game, flawed):
        yield from filter(None, (puzzle_in(turn, each) for each in verdicts(flawed[turn.number])))
