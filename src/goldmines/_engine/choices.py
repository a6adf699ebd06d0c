"""Which moves are legal, and why the others are not.

Each rule is one `objection`, which gives LEGAL or a reason. Listing and checking both ask it.
"""

from . import chance, followers, payout, tiles
from . import codes as c
from .expansions import abbot, dragon, traders
from .moves import Moves, action_of, detail_of, target_of
from .state import State


def only_edges_matter(state: State, tile_type: int) -> bool:
    return not state.rules & c.WITH_RIVER or tiles.PILE[tile_type] == c.PILE_LAND


def objection_to_placement(state: State, opening: int, shape: int) -> int:
    if not state.base.board.matches(opening, shape):
        return c.WHY_EDGE_MISMATCH
    if only_edges_matter(state, shape // 4):
        return c.LEGAL
    return state.river.objection(state.base.board.key[opening], shape)


def fits(state: State, opening: int, tile_type: int) -> bool:
    for shape in range(tile_type * 4, tile_type * 4 + 4):
        if objection_to_placement(state, opening, shape) == c.LEGAL:
            return True
    return False


def fits_anywhere(state: State, tile_type: int) -> bool:
    if only_edges_matter(state, tile_type):
        return state.base.board.matches_anywhere(tile_type)
    mouth = state.base.board.opening_at(state.river.mouth)
    return mouth != c.NONE and fits(state, mouth, tile_type)


def objection_to_follower(state: State, segment: int) -> int:
    """A follower goes on a feature that, as it is now joined up, holds no follower of anyone."""
    kind = state.base.features.kind[segment]
    if kind == c.KIND_GARDEN:
        return c.WHY_WRONG_FEATURE
    if state.rules & c.NO_FARMERS and kind == c.KIND_FIELD:
        return c.WHY_NO_FARMERS
    if state.base.features.holders[state.base.features.root[segment]]:
        return c.WHY_OCCUPIED
    return c.LEGAL


def objection_to_figure(state: State, figure: int, segment: int) -> int:
    if figure == c.DO_ABBOT:
        return abbot.objection(state.base, segment)
    if figure == c.DO_BUILDER:
        return traders.objection_to_builder(state.base, segment)
    if figure == c.DO_PIG:
        return traders.objection_to_pig(state.base, segment)
    return objection_to_follower(state, segment)


def objection_in_tile_phase(state: State, key: int, turns: int) -> int:
    opening = state.base.board.opening_at(key)
    if opening != c.NONE:
        return objection_to_placement(state, opening, state.tile * 4 + turns)
    return c.WHY_NOT_ADJACENT if state.base.board.tile_at(key) == c.NONE else c.WHY_CELL_TAKEN


def objection_in_figure_phase(state: State, action: int, target: int, spot: int) -> int:
    if action == c.DO_PASS:
        return c.LEGAL
    if action == c.DO_RECALL:
        return abbot.objection_to_recall(state.base)
    if action == c.DO_FLY:
        return state.flier.objection(state.base, c.PHASE_FIGURE, action, target, spot)
    if action == c.DO_PRINCESS:
        return dragon.objection_to_princess(state.base, target, spot)
    if action == c.DO_FAIRY:
        if not state.rules & c.WITH_DRAGON:
            return c.WHY_NO_FAIRY
        return state.fairy.objection(state.base, target, spot)
    if not c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
        return c.WHY_WRONG_PHASE
    if not state.base.figures.in_hand[state.base.player] >> action & 1:
        return c.WHY_NO_FIGURE
    if target != c.THIS_TILE:
        return objection_to_portal(state, action, target, spot)
    if state.base.barred_tile == state.base.last_tile():
        return c.WHY_DRAGON_THERE
    segment = state.base.segment_named(target, spot)
    if segment == c.NONE:
        return c.WHY_NO_SUCH_SPOT
    return objection_to_figure(state, action, segment)


def objection_to_portal(state: State, figure: int, target: int, spot: int) -> int:
    reason = dragon.objection_to_portal(state.base, figure, state.base.board.tile_at(target))
    if reason != c.LEGAL:
        return reason
    segment = state.base.segment_named(target, spot)
    if segment == c.NONE:
        return c.WHY_NO_SUCH_SPOT
    reason = objection_to_figure(state, figure, segment)
    return dragon.objection_to_arriving(state.base, segment) if reason == c.LEGAL else reason


def objection_to_robber(state: State, action: int, space: int) -> int:
    if action != c.DO_ROBBER:
        return c.LEGAL if action == c.DO_PASS else c.WHY_WRONG_PHASE
    markers = payout.markers_each(state)
    return state.robbers.objection_to_space(state.base, state.track, markers, state.decider, space)


def is_payout(phase: int) -> bool:
    return phase == c.PHASE_ADVANCE or phase == c.PHASE_ROB or phase == c.PHASE_MESSAGE


def is_crop(phase: int) -> bool:
    return c.PHASE_CROP <= phase <= c.PHASE_REMOVE


def objection(state: State, action: int, target: int, detail: int) -> int:
    """What is wrong with a move, in any of its spellings."""
    if state.phase == c.PHASE_FIGURE:
        return objection_in_figure_phase(state, action, target, detail)
    if state.phase == c.PHASE_TILE and action == c.DO_TILE:
        return objection_in_tile_phase(state, target, detail)
    if state.phase == c.PHASE_GOLD or state.phase == c.PHASE_TAKE:
        return state.gold.objection(state.base, state.phase, action, target)
    if state.phase == c.PHASE_LAND:
        return state.flier.objection(state.base, state.phase, action, target, detail)
    if state.decider == c.CHANCE:
        return chance.objection(state, action, target, detail)
    if state.phase == c.PHASE_MAGIC:
        return state.magic.objection(state.base, action, target, detail)
    if state.phase == c.PHASE_ROBBER:
        return objection_to_robber(state, action, target)
    if state.phase == c.PHASE_FERRY:
        return state.ferries.objection(state.base, action, target, detail)
    if state.phase == c.PHASE_DRAGON:
        return state.walk.objection(state.base, state.fairy, action, target)
    if is_payout(state.phase):
        return payout.objection(state, action, target, detail)
    if is_crop(state.phase):
        return state.crops.objection(state.base, state.phase, action, target, detail)
    return c.WHY_GAME_OVER if state.phase == c.PHASE_OVER else c.WHY_WRONG_PHASE


def as_listed(state: State, move: int) -> int:
    """A legal move, spelled as `list_moves` spells it."""
    action, target, detail = action_of(move), target_of(move), detail_of(move)
    if action == c.DO_TILE:
        return move - detail + detail % tiles.DISTINCT_ROTATIONS[state.tile]
    if c.FIRST_FIGURE <= action <= c.LAST_FIGURE or action == c.DO_MAGE or action == c.DO_WITCH:
        segment = state.base.segment_named(target, detail)
        return move - detail + followers.spot_of(state.base, segment)
    if action == c.DO_FAIRY or action == c.DO_REMOVE:
        figure = followers.named(state.base, state.decider, target, detail)
        return followers.move_naming(state.base, action, figure)
    if action == c.DO_PRINCESS:
        return dragon.princess_move(state.base, dragon.knight_named(state.base, target, detail))
    return move


def list_placements(state: State, moves: Moves) -> None:
    if only_edges_matter(state, state.tile):
        state.base.board.list_matches(state.tile, moves)
    else:
        state.river.list_moves(state.base, state.tile, moves)


def must_pass(state: State) -> bool:
    """A quick sign that there is no figure to place, and nothing else. It may miss some."""
    in_hand = state.base.figures.in_hand[state.base.player]
    return not (in_hand | state.rules & (c.WITH_ABBOT | c.WITH_DRAGON))


def list_figures(state: State, moves: Moves) -> None:
    first = state.base.features.segment_count - c.TILE_SEGMENTS
    in_hand = state.base.figures.in_hand[state.base.player]
    figure = c.FIRST_FIGURE
    while in_hand >> figure:
        if in_hand >> figure & 1:
            for segment in range(first, first + tiles.SEGMENT_COUNT[state.tile]):
                is_legal = objection_to_figure(state, figure, segment) == c.LEGAL
                spot = tiles.SPOT[state.base.features.face[segment]]
                moves.add_if(is_legal, figure, c.THIS_TILE, spot)
        figure += 1
    if state.rules & c.IN_PLACE_OF_FIGURE:
        list_in_place_of_figures(state, moves)
    moves.add(c.DO_PASS, 0, 0)


def list_in_place_of_figures(state: State, moves: Moves) -> None:
    if state.rules & c.WITH_DRAGON:
        if state.base.barred_tile == state.base.last_tile():
            moves.count = 0
        state.fairy.list_moves(state.base, moves)
        dragon.list_knights(state.base, moves)
        if dragon.shows(state.tile, c.MARK_PORTAL):
            list_through_portal(state, moves)
    if state.rules & c.WITH_ABBOT:
        abbot.list_moves(state.base, moves)
    if state.rules & c.WITH_FLIER:
        state.flier.list_moves(state.base, c.PHASE_FIGURE, moves)


def list_through_portal(state: State, moves: Moves) -> None:
    in_hand = state.base.figures.in_hand[state.base.player]
    for figure in range(c.FIRST_FIGURE, c.LAST_FOLLOWER + 1):
        for tile in range(state.base.board.tile_count if in_hand >> figure & 1 else 0):
            if dragon.objection_to_portal(state.base, figure, tile) == c.LEGAL:
                list_arrivals(state, figure, tile, moves)


def list_arrivals(state: State, figure: int, tile: int, moves: Moves) -> None:
    for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
        if (
            objection_to_figure(state, figure, segment) == c.LEGAL
            and dragon.objection_to_arriving(state.base, segment) == c.LEGAL
        ):
            key = state.base.board.key_of_tile(tile)
            moves.add(figure, key, followers.spot_of(state.base, segment))


def list_moves(state: State, moves: Moves) -> None:
    """Fill `moves` with the legal moves, in no particular order."""
    moves.count = 0
    if state.phase == c.PHASE_FIGURE:
        list_figures(state, moves)
    elif state.phase == c.PHASE_TILE:
        list_placements(state, moves)
    elif state.phase == c.PHASE_GOLD or state.phase == c.PHASE_TAKE:
        state.gold.list_moves(state.base, state.phase, moves)
    else:
        list_rarer_moves(state, moves)


def list_in_order(state: State, moves: Moves) -> None:
    if state.phase == c.PHASE_TILE and only_edges_matter(state, state.tile):
        state.base.board.list_matches_in_order(state.tile, moves)
    else:
        list_moves(state, moves)
        moves.sort()


def list_rarer_moves(state: State, moves: Moves) -> None:
    if state.decider == c.CHANCE:
        chance.list_moves(state, moves)
    elif state.phase == c.PHASE_LAND:
        state.flier.list_moves(state.base, state.phase, moves)
    elif state.phase == c.PHASE_MAGIC:
        state.magic.list_moves(state.base, moves)
    elif state.phase == c.PHASE_ROBBER:
        markers = payout.markers_each(state)
        state.robbers.list_spaces(state.base, state.track, markers, state.decider, moves)
    elif state.phase == c.PHASE_FERRY:
        state.ferries.list_moves(state.base, moves)
    elif state.phase == c.PHASE_DRAGON:
        state.walk.list_moves(moves)
    elif is_payout(state.phase):
        payout.list_moves(state, moves)
    elif is_crop(state.phase):
        state.crops.list_moves(state.base, state.phase, moves)


def is_routine(state: State) -> bool:
    """Whether a search that meets this decision on its way takes the quick choice."""
    return c.ROUTINE_PHASES >> state.phase & 1 != 0


def quick_choice(state: State, moves: Moves) -> int:
    """A sensible move, found with no search. `moves` is working space."""
    list_moves(state, moves)
    if state.phase == c.PHASE_TAKE:
        return state.gold.quick_choice(state.base, moves)
    if state.phase == c.PHASE_MAGIC:
        return state.magic.quick_choice(state.base, state.census, moves)
    if state.phase == c.PHASE_ROBBER:
        return moves.move[0]  # A robber can only gain by being out.
    if state.phase == c.PHASE_DRAGON:
        return state.walk.quick_choice(state.base, moves)
    if state.phase == c.PHASE_REMOVE:
        return state.crops.quick_removal(state.base, state.census, moves)
    if is_payout(state.phase):
        return payout.quick_choice(state)
    return moves.move[moves.count - 1]  # It is `pass`, where that is legal.
