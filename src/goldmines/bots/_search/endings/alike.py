"""Lists once the moves that are sure to lead to the same final scores."""

from ...._engine import choices, tiles
from ...._engine import codes as c
from ...._engine.moves import Moves
from ...._engine.state import State


def list_distinct(state: State, moves: Moves) -> None:
    choices.list_moves(state, moves)
    if state.phase == c.PHASE_GOLD and is_too_late_for_gold(state):
        moves.count = 1


def is_too_late_for_gold(state: State) -> bool:
    """Only a completed feature brings gold, and none is or can still become complete."""
    if state.base.has_undrawn() or state.base.features.closed_count:
        return False
    return not (state.rules & c.WITH_FERRIES or tiles.BLOCKS[state.tile])
