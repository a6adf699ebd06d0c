"""A review as the page gets it, and the puzzles in it."""

from goldmines import IllegalMove
from goldmines._coach.positions import turns_of
from goldmines._coach.puzzles import is_puzzle, judge_answer
from goldmines._coach.reviewing.summary import grade_of, is_mistake, totals, turning_points

from ..errors import refusal, unplayable
from ..json_text import Json
from ..model.table import Table
from ..views.view import summary
from .help import check_over
from .review import Review


def report(table: Table, review: Review) -> Json:
    """Every turn is listed from the start, and gets its verdict when that is ready."""
    check_over(table)
    verdicts = {
        turn["turn"]: {
            **turn,
            "grade": grade_of(turn["loss"]),
            "is_mistake": is_mistake(turn),
            "is_puzzle": is_puzzle(turn),
        }
        for turn in review.turns
    }
    return {
        "game": summary(table),
        "state": review.state,
        "turns": [
            {
                "number": turn.number,
                "player": turn.player,
                "tile": turn.position.tile,
                "start": turn.start,
                "played": [str(move) for move in turn.played],
                "verdict": verdicts.get(turn.number),
            }
            for turn in turns_of(table.game)
        ],
        "players": totals(review.turns, len(table.seats)),
        "turning_points": turning_points(review.turns),
    }


def puzzles_in(table: Table, review: Review) -> Json:
    check_over(table)
    tiles = list(table.game.board.values())
    return {
        "game": summary(table),
        "is_reviewed": review.state == "done",
        "puzzles": [
            {
                "turn": turn["turn"],
                "player": turn["player"],
                "loss": turn["loss"],
                "tile": tiles[turn["turn"]][0],
            }
            for turn in review.turns
            if is_puzzle(turn)
        ],
    }


def verdict_on_answer(table: Table, review: Review, number: int, moves: list[str]) -> Json:
    check_over(table)
    mistake = next((t for t in review.turns if t["turn"] == number and is_puzzle(t)), None)
    if mistake is None:
        raise refusal("no_puzzle")
    turn = next(turn for turn in turns_of(table.game) if turn.number == number)
    try:
        return judge_answer(turn, moves, mistake["best"], mistake["loss"])
    except IllegalMove as error:
        raise unplayable(error) from error
