"""Reads who is to decide what, and checks that the rest of the position leads to that."""

from ..._engine import arranging, reading
from ..._engine import codes as c
from ..._engine.names import by_word
from ..._engine.shapes import TILE_IDS
from ..position import figures, spot_of
from ..values import Phase
from .draft import BEFORE_SCORING, Draft
from .faults import fault

BY_CHANCE = (Phase.DRAW, Phase.ROLL, Phase.REVEAL)
IN_PAYOUT = (Phase.ADVANCE, Phase.ROB, Phase.REVEAL, Phase.MESSAGE)
"""These come after the tile, or before it with the fairy's point."""
WITH_NO_TILE_LAID = (Phase.DRAW, Phase.TILE, Phase.OVER)

_CODES = by_word("PHASE_")
_NEXT_STEPS = {  # As `turn.take_steps` notes them. Other phases know their own.
    Phase.ROLL: c.STEP_ROLL + 1,
    Phase.LAND: c.STEP_LAND + 1,
    Phase.FERRY: c.STEP_FERRY,
    Phase.DRAGON: c.STEP_DRAGON,
    Phase.CROP: c.STEP_CROP + 1,
    Phase.ADD: c.STEP_CIRCLE,
    Phase.REMOVE: c.STEP_CIRCLE,
}


def check_figures(draft: Draft) -> None:
    """Against the step of the turn, now that the ferries have joined their roads."""
    state = draft.state
    if (lonely := arranging.lonely_segment(state)) != c.NONE:
        raise fault("no_own_follower", spot_of(state, lonely)[0])
    if draft.is_before_figure and any(figure.cell == draft.laid for figure in figures(state)):
        raise fault("figure_too_early", draft.laid)
    if draft.phase != Phase.OVER:  # A game can be ended in the middle of a turn.
        is_unscored = draft.phase in BEFORE_SCORING
        if (stale := arranging.list_completed(state, is_unscored, draft.ferries_moved)) != c.NONE:
            cell, spot = spot_of(state, stale)
            raise fault("feature_complete", cell, spot=spot)


def ask(draft: Draft) -> None:
    state, phase = draft.state, draft.phase
    player = reading.turn_player(state)
    to_move = draft.sections.number("to_move", 0, draft.players - 1, player)
    is_chance = phase in BY_CHANCE and to_move == player
    step = _next_step(draft, is_another=to_move != player)
    if arranging.ask(state, _CODES[phase], c.CHANCE if is_chance else to_move, step):
        return
    if to_move == player and phase == Phase.TILE:
        raise fault("fits_nowhere", tile=TILE_IDS[state.tile])
    if to_move == player and phase == Phase.DRAW:
        raise fault("empty_bag")
    raise fault("no_such_decision", player=to_move, phase=phase.value)


def _next_step(draft: Draft, is_another: bool) -> int:
    if draft.phase in IN_PAYOUT:
        return c.STEP_FAIRY if draft.laid is None else c.STEP_PAYOUT
    if draft.phase == Phase.MAGIC:
        return (c.STEP_PARTING if draft.is_parting else c.STEP_MAGIC) + 1
    if draft.phase == Phase.ROBBER:
        return (c.STEP_SECOND_ROBBER if is_another else c.STEP_ROBBER) + 1
    return _NEXT_STEPS.get(draft.phase, c.STEP_DRAW)
