"""The coach's lines as the page shows them."""

from collections.abc import Sequence

from goldmines import Game, Move
from goldmines._coach.positions import steps

from ..json_text import Json
from ..views.moves import described_line


def described_steps(position: Game, moves: Sequence[Move]) -> list[Json]:
    """From a blind position. A step of the dragon has the cell that it leaves as its `origin`."""
    return [
        described
        | {"is_routine": step._is_routine, "turn": step.turn}
        | {"origin": step.dragon if move.kind == "dragon" else None}
        for described, (step, move) in zip(
            described_line(moves, position), steps(position, moves), strict=True
        )
    ]
