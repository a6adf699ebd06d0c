"""Who may have the coach's help, and when."""

from goldmines import IllegalMove, Move
from goldmines._coach.hints import hint

from ..errors import refusal, unplayable
from ..json_text import Json
from ..model.table import Table
from .steps import described_steps


def check_over(table: Table) -> None:
    if not table.is_over:
        raise refusal("review_too_early")


def check_help_is_fair(table: Table) -> None:
    if not (table.is_over or table.hints_allowed):
        raise refusal("hints_off")


def hint_for(table: Table, seats: set[int], version: int) -> Json:
    """For someone who holds those seats, and is looking at that version."""
    if not table.hints_allowed:
        raise refusal("hints_off")
    table.check_version(version)
    table.check_to_move(seats)
    try:
        advice = hint(table.game)
    except IllegalMove as error:
        raise unplayable(error) from error
    moves = [Move.parse(text) for text in advice["moves"]]
    return advice | {"steps": described_steps(table.game._blind(), moves)}
