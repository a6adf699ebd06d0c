"""Lists once the moves that are sure to lead to the same final scores. The first of them stays."""

from ...._engine import choices, tiles
from ...._engine import codes as c
from ...._engine.expansions import crops, dragon, ferries, mage
from ...._engine.features import tile_of
from ...._engine.moves import Moves, action_of, detail_of, target_of
from ...._engine.state import State


def list_distinct(state: State, moves: Moves) -> None:
    """Placements are left to `footprint`, since a search mostly needs only the first."""
    choices.list_moves(state, moves)
    if state.phase == c.PHASE_GOLD and is_too_late_for_gold(state):
        moves.count = 1
    elif state.phase == c.PHASE_MAGIC and not may_be_eaten(state):
        keep_one_for_each_feature(state, moves)
    elif state.phase == c.PHASE_FIGURE and state.rules & c.WITH_DRAGON and is_calm_end(state):
        keep_one_for_the_fairy(moves)


def has_lake(state: State, feature: int) -> bool:
    """Only such a road can be split, or joined to another with no new tile."""
    if not state.rules & c.WITH_FERRIES or state.base.features.kind[feature] != c.KIND_ROAD:
        return False
    segment = feature
    while not ferries.is_lake(state.base, tile_of(segment)):
        segment = state.base.features.ring[segment]
        if segment == feature:
            return False
    return True


def is_calm_end(state: State) -> bool:
    """The last tile is placed, has completed nothing, and will move no ferry and no follower."""
    if state.base.has_undrawn() or state.base.features.closed_count:
        return False
    if dragon.shows(state.tile, c.MARK_DRAGON) or crops.circle_on(state.tile) != c.NONE:
        return False
    tile = state.base.last_tile()
    for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
        if has_lake(state, state.base.features.root[segment]):
            return False
    return True


def is_too_late_for_gold(state: State) -> bool:
    """Only a completed feature brings gold. A monastery that is hemmed in may yet be taken."""
    if not is_calm_end(state):
        return False
    return not (
        tiles.BLOCKS[state.tile] and state.base.board.find_block(state.base.last_tile()) == c.BLOCK
    )


def keep_one_for_the_fairy(moves: Moves) -> None:
    """She brings the same points with any follower who stays to the end."""
    kept = 0
    has_one = False
    for index in range(moves.count):
        move = moves.move[kept] = moves.move[index]
        is_hers = action_of(move) == c.DO_FAIRY
        kept += not (is_hers and has_one)
        has_one = has_one or is_hers
    moves.count = kept


def may_be_eaten(state: State) -> bool:
    """Whether the dragon may still walk."""
    for position in range(state.base.deck.drawn, state.base.deck.size):
        if dragon.shows(state.base.deck.order[position], c.MARK_DRAGON):
            return True
    return dragon.shows(state.tile, c.MARK_DRAGON)


def keep_one_for_each_feature(state: State, moves: Moves) -> None:
    """For the mage, and for the witch. At the end, one for all the features that cannot score."""
    if action_of(moves.move[0]) == c.DO_DISMISS:
        return
    is_last = mage.has_hat(state.base) and not state.base.has_undrawn()
    kept = 0
    wasted = 0  # A bit for each piece that has a move to such a feature.
    for index in range(moves.count):
        move = moves.move[kept] = moves.move[index]
        segment = state.base.segment_named(target_of(move), detail_of(move))
        feature = state.base.features.root[segment]
        if has_lake(state, feature):
            kept += 1
        elif is_last and is_out_of_play(state, feature):
            piece = 1 << action_of(move) - c.DO_MAGE
            kept += not wasted & piece
            wasted |= piece
        else:
            kept += segment == feature
    moves.count = kept


def is_out_of_play(state: State, feature: int) -> bool:
    """Nobody holds it, and it is not on the tile just placed."""
    tile = state.base.last_tile()
    for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
        if state.base.features.root[segment] == feature:
            return False
    return not state.base.features.holders[feature]
