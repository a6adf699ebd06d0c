"""Which moves are legal, and why the others are not.

Each rule is one `objection`, which gives LEGAL or a reason. Listing and checking both ask it.
"""

from . import codes as c
from . import tiles
from .expansions import abbot, traders
from .moves import Moves
from .state import State


def objection_to_draw(state: State, kind: int) -> int:
    """A manual draw names a tile of the first pile that has any left."""
    if state.table.deck.find(kind) == c.NONE:
        return c.WHY_NOT_IN_BAG
    top = state.table.deck.order[state.table.deck.drawn]
    return c.LEGAL if tiles.PILE[kind] == tiles.PILE[top] else c.WHY_RIVER_FIRST


def only_edges_matter(state: State, kind: int) -> bool:
    return not state.rules & c.WITH_RIVER or tiles.PILE[kind] == c.PILE_LAND


def objection_to_placement(state: State, opening: int, shape: int) -> int:
    if not state.table.board.matches(opening, shape):
        return c.WHY_EDGE_MISMATCH
    if only_edges_matter(state, shape // 4):
        return c.LEGAL
    return state.river.objection(state.table.board.key[opening], shape)


def fits(state: State, opening: int, kind: int) -> bool:
    for shape in range(kind * 4, kind * 4 + 4):
        if objection_to_placement(state, opening, shape) == c.LEGAL:
            return True
    return False


def fits_anywhere(state: State, kind: int) -> bool:
    if only_edges_matter(state, kind):
        return state.table.board.matches_anywhere(kind)
    mouth = state.table.board.opening_at(state.river.mouth)
    return mouth != c.NONE and fits(state, mouth, kind)


def objection_to_follower(state: State, segment: int) -> int:
    """A follower goes on a feature that, as it is now joined up, holds no follower of anyone."""
    kind = state.table.features.kind[segment]
    if kind == c.KIND_GARDEN:
        return c.WHY_WRONG_FEATURE
    if state.rules & c.NO_FARMERS and kind == c.KIND_FIELD:
        return c.WHY_NO_FARMERS
    if state.table.features.holders[state.table.features.root[segment]]:
        return c.WHY_OCCUPIED
    return c.LEGAL


def objection_to_figure(state: State, figure: int, segment: int) -> int:
    if figure == c.DO_ABBOT:
        return abbot.objection(state.table, segment)
    if figure == c.DO_BUILDER:
        return traders.objection_to_builder(state.table, segment)
    if figure == c.DO_PIG:
        return traders.objection_to_pig(state.table, segment)
    return objection_to_follower(state, segment)


def objection_in_tile_phase(state: State, key: int, turns: int) -> int:
    opening = state.table.board.opening_at(key)
    if opening != c.NONE:
        return objection_to_placement(state, opening, state.tile * 4 + turns)
    return c.WHY_NOT_ADJACENT if state.table.board.tile_at(key) == c.NONE else c.WHY_CELL_TAKEN


def objection_in_figure_phase(state: State, action: int, target: int, spot: int) -> int:
    if action == c.DO_PASS:
        return c.LEGAL
    if action == c.DO_RECALL:
        return abbot.objection_to_recall(state.table)
    if not c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
        return c.WHY_WRONG_PHASE
    if not state.table.figures.in_hand[state.table.player] >> action & 1:
        return c.WHY_NO_FIGURE
    segment = state.table.segment_named(target, spot)
    if target != c.THIS_TILE or segment == c.NONE:
        return c.WHY_NO_SUCH_SPOT
    return objection_to_figure(state, action, segment)


def objection(state: State, action: int, target: int, detail: int) -> int:
    """What is wrong with a move, in any of its spellings."""
    if state.phase == c.PHASE_FIGURE:
        return objection_in_figure_phase(state, action, target, detail)
    if state.phase == c.PHASE_TILE and action == c.DO_TILE:
        return objection_in_tile_phase(state, target, detail)
    if state.phase == c.PHASE_GOLD and action == c.DO_GOLD:
        return state.gold.objection_to_laying(state.table, state.table.board.tile_at(target))
    if state.phase == c.PHASE_TAKE and action == c.DO_TAKE:
        return state.gold.objection_to_taking(state.table.board.tile_at(target))
    if state.phase == c.PHASE_DRAW and action == c.DO_DRAW:
        return objection_to_draw(state, target)
    return c.WHY_GAME_OVER if state.phase == c.PHASE_OVER else c.WHY_WRONG_PHASE


def list_draws(state: State, moves: Moves) -> None:
    for kind in range(c.MAX_KINDS):
        if objection_to_draw(state, kind) == c.LEGAL:
            moves.add(c.DO_DRAW, kind, 0)


def list_placements(state: State, moves: Moves) -> None:
    if only_edges_matter(state, state.tile):
        state.table.board.list_matches(state.tile, moves)
    else:
        state.river.list_placements(state.table, state.tile, moves)


def must_pass(state: State) -> bool:
    """A quick sign that there is no figure to place or recall. It may miss some."""
    return not (state.table.figures.in_hand[state.table.player] | state.rules & c.WITH_ABBOT)


def list_figures(state: State, moves: Moves) -> None:
    first = state.table.features.segment_count - c.TILE_SEGMENTS
    in_hand = state.table.figures.in_hand[state.table.player]
    figure = c.FIRST_FIGURE
    while in_hand >> figure:
        if in_hand >> figure & 1:
            for segment in range(first, first + tiles.SEGMENT_COUNT[state.tile]):
                is_legal = objection_to_figure(state, figure, segment) == c.LEGAL
                spot = tiles.SPOT[state.table.features.face[segment]]
                moves.add_if(is_legal, figure, c.THIS_TILE, spot)
        figure += 1
    if state.rules & c.WITH_ABBOT and abbot.objection_to_recall(state.table) == c.LEGAL:
        moves.add(c.DO_RECALL, 0, 0)
    moves.add(c.DO_PASS, 0, 0)


def list_moves(state: State, moves: Moves) -> None:
    """Fill `moves` with the legal moves, in no particular order."""
    moves.count = 0
    if state.phase == c.PHASE_FIGURE:
        list_figures(state, moves)
    elif state.phase == c.PHASE_TILE:
        list_placements(state, moves)
    elif state.phase == c.PHASE_GOLD:
        state.gold.list_layings(state.table, moves)
    elif state.phase == c.PHASE_TAKE:
        state.gold.list_takings(state.table, moves)
    elif state.phase == c.PHASE_DRAW:
        list_draws(state, moves)
