"""Picks a uniformly random move where there are too many to list in a playout.

Each legal move has exactly one *ticket*. Tickets are drawn until one stands for a legal move.
"""

from . import codes as c
from . import followers
from .expansions import abbot, dragon
from .features import tile_of
from .moves import Moves, action_of, packed, target_of
from .rng import Rng
from .state import State


def guess(state: State, rng: Rng, moves: Moves) -> int:
    """NONE if the moves are better listed. `moves` is working space."""
    if state.phase == c.PHASE_FIGURE and state.rules & c.WITH_DRAGON:
        return guess_figure_move(state, rng, moves)
    return guess_magic(state, rng) if state.phase == c.PHASE_MAGIC else c.NONE


def guess_magic(state: State, rng: Rng) -> int:
    for _ in range(c.GUESSES):
        ticket = rng.quickly_below(2 * state.base.features.segment_count)
        segment = ticket >> 1
        if exists(state, segment) and (
            state.magic.objection_to_place(state.base, segment) == c.LEGAL
        ):
            key = followers.key_of(state.base, segment)
            return packed(c.DO_MAGE + (ticket & 1), key, followers.spot_of(state.base, segment))
    return c.NONE


def exists(state: State, segment: int) -> bool:
    return segment < state.base.end_of_segments(tile_of(segment))


def kinds_allowed(state: State, segment: int) -> int:
    """A bit for each kind of figure that `choices.objection_to_figure` allows, with no branch."""
    feature, kind = state.base.features.root[segment], state.base.features.kind[segment]
    holders = state.base.features.holders[feature]
    is_field = kind == c.KIND_FIELD
    is_barred = (kind == c.KIND_GARDEN) | is_field & (state.rules & c.NO_FARMERS != 0)
    is_free = (holders == 0) & (not is_barred)
    is_own = holders >> state.base.player & 1
    is_growing = (kind <= c.KIND_CITY) & (state.base.features.open_ends[feature] != 0)
    return (
        is_free * (1 << c.DO_FOLLOWER | 1 << c.DO_BIG)
        | (kind >= c.KIND_MONASTERY) << c.DO_ABBOT
        | (is_own & is_growing) << c.DO_BUILDER
        | (is_own & is_field) << c.DO_PIG
    )


def list_tickets(state: State, moves: Moves) -> None:
    """All but the portal's. A fairy's ticket has a figure's place in the list as its target."""
    moves.count = 0
    player, tile = state.base.player, state.base.last_tile()
    in_hand = state.base.figures.in_hand[player]
    usable = in_hand * (tile != state.base.barred_tile)
    for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
        kinds = kinds_allowed(state, segment) & usable
        spot = followers.spot_of(state.base, segment)
        for kind in range(c.FIRST_FIGURE, c.LAST_FIGURE + 1):
            moves.add_if(kinds >> kind & 1, kind, c.THIS_TILE, spot)
    for figure in range(state.base.figures.count):
        moves.add_if(state.base.figures.player[figure] == player, c.DO_FAIRY, figure, 0)
    moves.add_if(not in_hand >> c.DO_ABBOT & 1, c.DO_RECALL, 0, 0)
    moves.add(c.DO_PASS, 0, 0)
    if dragon.has_princess(state.base):
        dragon.list_knights(state.base, moves)
    state.flier.list_moves(state.base, c.PHASE_FIGURE, moves)


def guess_figure_move(state: State, rng: Rng, moves: Moves) -> int:
    list_tickets(state, moves)
    in_hand = state.base.figures.in_hand[state.base.player] & c.FOLLOWER_BITS
    has_portal = dragon.shows(state.tile, c.MARK_PORTAL) & (in_hand != 0)
    arrivals = has_portal * c.FOLLOWER_KINDS * state.base.features.segment_count
    move = c.NONE
    while move == c.NONE:
        ticket = rng.quickly_below(arrivals + moves.count)
        if ticket >= arrivals:
            move = redeem(state, moves.move[ticket - arrivals])
        elif in_hand >> followers.kind_named(ticket) & 1:
            move = arrival(state, followers.kind_named(ticket), ticket // c.FOLLOWER_KINDS)
    return move


def redeem(state: State, ticket: int) -> int:
    """The move for one of `list_tickets`, or NONE."""
    if action_of(ticket) == c.DO_FAIRY:
        if not state.fairy.may_join(state.base, target_of(ticket)):
            return c.NONE
        return followers.move_naming(state.base, c.DO_FAIRY, target_of(ticket))
    if action_of(ticket) == c.DO_RECALL and abbot.objection_to_recall(state.base) != c.LEGAL:
        return c.NONE
    return ticket


def arrival(state: State, kind: int, segment: int) -> int:
    """The move of a follower from the hand through the portal, or NONE."""
    if (
        not (kinds_allowed(state, segment) >> kind & exists(state, segment))
        or dragon.objection_to_portal(state.base, kind, tile_of(segment)) != c.LEGAL
        or dragon.objection_to_arriving(state.base, segment) != c.LEGAL
    ):
        return c.NONE
    key = followers.key_of(state.base, segment)
    return packed(kind, key, followers.spot_of(state.base, segment))
