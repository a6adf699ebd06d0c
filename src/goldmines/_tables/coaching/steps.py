"""The coach's lines as the page shows them."""

from collections.abc import Sequence

from goldmines import Game, Move
from goldmines._coach.positions import steps

from ..json_text import Json
from ..views.moves import described_line


def described_steps(position: Game, moves: Sequence[Move]) -> list[Json]:
    """From a blind position. A routine choice is told, but not marked on the board."""
    return [
        described | {"is_routine": step._is_routine}
        for described, (step, _) in zip(
            described_line(moves, position), steps(position, moves), strict=True
        )
    ]
