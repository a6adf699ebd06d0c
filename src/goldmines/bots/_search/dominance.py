"""Leaves out the moves that another is sure to equal or beat.

The evaluation is only an estimate, and would now and then prefer one of them.
"""

from ..._engine import choices, scoring, tiles
from ..._engine import codes as c
from ..._engine.base_game import BaseGame
from ..._engine.moves import Moves, action_of, detail_of, target_of
from ..._engine.state import State
from .terms import ferries, mage, traders


def prune(state: State, moves: Moves) -> None:
    """`moves` are the legal ones. At least one stays, and they keep their order."""
    if state.phase == c.PHASE_FIGURE:
        prune_figures(state, moves)
    elif state.phase == c.PHASE_MAGIC:
        mage.prune(state, moves)


def prune_figures(state: State, moves: Moves) -> None:
    kept = 0
    has_free_points = False
    for index in range(moves.count):
        move = moves.move[index]
        action = action_of(move)
        if c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
            segment = state.base.segment_named(target_of(move), detail_of(move))
            feature = state.base.features.root[segment]
            if not (state.base.features.holders[feature] or ferries.may_rejoin(state, feature)):
                if action == c.DO_BIG and wastes_big_follower(state, feature):
                    continue
                if is_barren_field(state, feature):
                    continue
                has_free_points = has_free_points or scores_for_free(state, feature)
        elif action == c.DO_PASS and has_free_points:  # It is listed last.
            continue
        moves.move[kept] = move
        kept += 1
    moves.count = kept


def sensible_moves(state: State) -> list[int]:
    """The legal moves that are left after pruning, in order."""
    moves = Moves()
    choices.list_moves(state, moves)
    prune(state, moves)
    return sorted([moves.move[index] for index in range(moves.count)])


def wastes_big_follower(state: State, feature: int) -> bool:
    """Where no tile can bring a rival in, an ordinary follower does as well."""
    if not state.base.figures.in_hand[state.base.player] >> c.DO_FOLLOWER & 1:
        return False
    return state.base.deck.drawn == state.base.deck.size or not can_grow(state.base, feature)


def can_grow(base: BaseGame, feature: int) -> bool:
    if base.features.kind[feature] >= c.KIND_MONASTERY:
        return False
    if base.features.kind[feature] != c.KIND_FIELD:
        return base.features.open_ends[feature] != 0
    # Each segment of a field counts one open end more than it has.
    open_ends = base.features.open_ends[feature] - 1
    segment = base.features.ring[feature]
    while segment != feature:
        open_ends -= 1
        segment = base.features.ring[segment]
    return open_ends != 0


def is_barren_field(state: State, feature: int) -> bool:
    """One that is shut in with no city beside it keeps its farmer for good, and never scores."""
    if state.base.features.kind[feature] != c.KIND_FIELD:
        return False
    if tiles.BORDERS[state.base.features.face[feature]] or can_grow(state.base, feature):
        return False
    return not state.census.list_bordering(state.base, feature)


def scores_for_free(state: State, feature: int) -> bool:
    """Whether a follower brings points, and either comes straight back or is needed no more."""
    if state.base.is_complete(feature):
        return True
    tiles_left = state.base.deck.size - state.base.deck.drawn
    if tiles_left >= state.base.players or traders.may_earn_another_turn(state):
        return False
    state.census.measure(state.base, feature)
    return scoring.appraise(state, state.census, c.NONE) > 0
