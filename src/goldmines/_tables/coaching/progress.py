"""What one reviewed game adds to its players' progress. The page knows whose seat is whose."""

from collections import Counter
from math import fsum

from goldmines._coach.positions import tiles_left
from goldmines._coach.reviewing.one_turn import TurnReview
from goldmines._coach.reviewing.summary import is_mistake, verdicts
from goldmines._coach.themes import theme_of

from ..json_text import Json
from ..model.table import Table
from ..views.view import summary
from .help import check_over
from .lines import first_own_turn
from .review import Review

_STAGES = 3
_TURNS_OF_AN_ENDING = 4  # Those that a review of two players mostly solves.


def progress_in(table: Table, review: Review) -> Json:
    """`players` is empty until the review is done."""
    check_over(table)
    length = len(table.game.board) - 1 + tiles_left(table.game)  # Had it been played out.
    seats = range(len(table.seats) if review.state == "done" else 0)
    first = first_own_turn(table.game)
    turns = [turn for turn in review.turns if turn["turn"] >= first]
    return {
        "game": summary(table),
        "key": str(table.game.key),
        "players": [
            {
                "stages": _stages(turns, player, length),
                "mistakes": _mistakes(turns, player, length),
            }
            for player in seats
        ],
    }


def _stages(turns: list[TurnReview], player: int, length: int) -> list[Json]:
    """For each third of the tiles. As in a review, the loss includes that in the others' turns."""
    stages: list[list[TurnReview]] = [[] for _ in range(_STAGES)]
    for turn in turns:
        stages[_STAGES * (turn["turn"] - 1) // length].append(turn)
    return [
        {
            "turns": sum(turn["player"] == player for turn in stage),
            "loss": fsum(v["loss"] for t in stage for v in verdicts(t) if v["player"] == player),
        }
        for stage in stages
    ]


def _mistakes(turns: list[TurnReview], player: int, length: int) -> Counter[str]:
    """How many there were of each theme, and of none: `other`."""
    return Counter(
        "endings"
        if turn["turn"] > length - _TURNS_OF_AN_ENDING
        else theme_of(verdict["reasons"], player) or "other"
        for turn in turns
        for verdict in verdicts(turn)
        if verdict["player"] == player and is_mistake(verdict)
    )
