"""Makes a playout's uniformly random move without listing the legal ones.

Each legal move has exactly one *ticket*. Tickets are drawn until one stands for a legal move.
"""

from . import choices, followers, keys, native, payout, tiles, turn
from . import codes as c
from .expansions import abbot, dragon
from .features import tile_of
from .moves import Moves, action_of, detail_of, target_of
from .rng import Rng
from .state import State

EACH_BYTE = 0x0101010101010101
GATHERER = 0x0102040810204080  # A product with it moves bit 8n to bit 56 + n.


def place_follower_or_pass(state: State, rng: Rng) -> None:
    """For a player who has a follower in hand, and no other kind of move."""
    first = state.base.last_tile() * c.TILE_SEGMENTS
    while ticket := rng.quickly_below(tiles.SEGMENT_COUNT[state.tile] + 1):
        segment = first + ticket - 1
        if choices.objection_to_follower(state, segment) == c.LEGAL:
            state.base.put_figure(state.base.player, c.DO_FOLLOWER, segment)
            return


def lay_nugget(state: State, rng: Rng) -> None:
    """The second of a gold tile."""
    middle = state.base.board.key_of_tile(state.base.last_tile())
    tile = c.NONE
    while state.gold.objection_to_laying(state.base, tile) != c.LEGAL:
        tile = state.base.board.tile_at(keys.in_block(middle, rng.quickly_below(c.BLOCK)))
    state.gold.lay(state.base, tile)


def decide_on_figure(state: State, rng: Rng, moves: Moves) -> None:
    """With the dragon, where most moves are the fairy's. `moves` is working space."""
    placements = placement_tickets(state)
    list_fairys_tickets(state, moves)
    first_other = moves.count
    list_other_tickets(state, moves)
    first_placement = moves.count
    first_arrival = first_placement + native.count_bits(placements)
    tickets = first_arrival
    if dragon.shows(state.tile, c.MARK_PORTAL):
        tickets += arrival_tickets(state)
    is_made = False
    while not is_made:
        ticket = rng.quickly_below(tickets)
        if ticket < first_other:
            is_made = move_fairy(state, moves, moves.move[ticket])
        elif ticket < first_placement:
            is_made = make_other_move(state, moves.move[ticket])
        elif ticket < first_arrival:
            is_made = place(state, placements, ticket - first_placement)
        else:
            is_made = arrive(state, ticket - first_arrival)


def list_fairys_tickets(state: State, moves: Moves) -> None:
    """One for each of the player's figures. Further on, it notes the last on each segment."""
    player = state.base.player
    count = 0
    for figure in range(state.base.figures.count):
        moves.move[count] = figure
        moves.move[c.MAX_SEGMENTS + state.base.figures.segment[figure]] = figure
        count += state.base.figures.player[figure] == player
    moves.count = count


def move_fairy(state: State, moves: Moves, figure: int) -> bool:
    """Of alike followers, only the last placed has a ticket that counts."""
    if not state.fairy.may_join(state.base, figure):
        return False
    kind, segment = state.base.figures.kind[figure], state.base.figures.segment[figure]
    if moves.move[c.MAX_SEGMENTS + segment] != figure and (
        followers.find(state.base, state.base.player, kind, segment) != figure
    ):
        return False
    state.fairy.join(state.base, figure)
    return True


def list_other_tickets(state: State, moves: Moves) -> None:
    moves.add(c.DO_PASS, 0, 0)
    in_hand = state.base.figures.in_hand[state.base.player]
    moves.add_if(in_hand >> c.DO_ABBOT & 1 == 0, c.DO_RECALL, 0, 0)
    marks = tiles.TILE_MARKS[state.tile] | tiles.SEGMENT_MARKS[state.tile]
    if marks & (c.MARK_PRINCESS | c.MARK_FLIER):
        dragon.list_knights(state.base, moves)
        state.flier.list_moves(state.base, c.PHASE_FIGURE, moves)


def make_other_move(state: State, move: int) -> bool:
    if action_of(move) == c.DO_RECALL and abbot.objection_to_recall(state.base) != c.LEGAL:
        return False
    turn.decide_on_figure(state, action_of(move), target_of(move), detail_of(move))
    return True


def placement_tickets(state: State) -> int:
    """A bit for each figure that might go on each segment of the new tile, found with no branch.

    The four bytes are for the follower, the big one, the abbot, and the builder or pig.
    """
    player, tile = state.base.player, state.base.last_tile()
    holders = 0  # A byte for each segment.
    for index in range(c.TILE_SEGMENTS):
        feature = state.base.features.root[tile * c.TILE_SEGMENTS + index]
        byte = state.base.features.holders[feature]
        holders |= byte << 8 * index
    own = lowest_bits(holders >> player)
    held = lowest_bits(holders + EACH_BYTE * ((1 << c.MAX_PLAYERS) - 1) >> c.MAX_PLAYERS)
    free = ~held & (1 << tiles.SEGMENT_COUNT[state.tile]) - 1
    fields, blocks = tiles.FIELDS[state.tile], tiles.BLOCKS[state.tile]
    in_hand = state.base.figures.in_hand[player] * (tile != state.base.barred_tile)
    helpers = own & (~fields * (in_hand >> c.DO_BUILDER & 1) | fields * (in_hand >> c.DO_PIG & 1))
    return (
        free * (in_hand >> c.DO_FOLLOWER & 1)
        | free * (in_hand >> c.DO_BIG & 1) << c.TILE_SEGMENTS
        | blocks * (in_hand >> c.DO_ABBOT & 1) << 2 * c.TILE_SEGMENTS
        | helpers << 3 * c.TILE_SEGMENTS
    )


def lowest_bits(eight_bytes: int) -> int:
    """The lowest bit of each, gathered into one byte."""
    return (eight_bytes & EACH_BYTE) * GATHERER >> 56 & 255


def place(state: State, tickets: int, number: int) -> bool:
    """By one of `placement_tickets`."""
    for _ in range(number):
        tickets &= tickets - 1
    bit = native.lowest_bit(tickets)
    segment = state.base.last_tile() * c.TILE_SEGMENTS + (bit & c.TILE_SEGMENTS - 1)
    kind = c.FIRST_FIGURE + (bit >> c.SEGMENT_BITS)
    if kind == c.DO_BUILDER and state.base.features.kind[segment] == c.KIND_FIELD:
        kind = c.DO_PIG
    if choices.objection_to_figure(state, kind, segment) != c.LEGAL:
        return False
    state.base.put_figure(state.base.player, kind, segment)
    return True


def arrival_tickets(state: State) -> int:
    """Through a portal, each kind of follower in hand has one for every segment."""
    in_hand = state.base.figures.in_hand[state.base.player] & c.FOLLOWER_BITS
    return native.count_bits(in_hand) * state.base.features.segment_count


def arrive(state: State, ticket: int) -> bool:
    """By one of `arrival_tickets`."""
    in_hand = state.base.figures.in_hand[state.base.player]
    segment = ticket
    while segment >= state.base.features.segment_count:
        segment -= state.base.features.segment_count
        in_hand &= in_hand - 1
    is_free = state.base.features.holders[state.base.features.root[segment]] == 0
    if not is_free & may_be_open(state, segment):
        return False
    kind = native.lowest_bit(in_hand)
    if (
        choices.objection_to_figure(state, kind, segment) != c.LEGAL
        or dragon.objection_to_portal(state.base, kind, tile_of(segment)) != c.LEGAL
        or dragon.objection_to_arriving(state.base, segment) != c.LEGAL
    ):
        return False
    state.base.put_figure(state.base.player, kind, segment)
    return True


def may_be_open(state: State, segment: int) -> bool:
    """A quick sieve. It also drops the numbers that a tile with few segments leaves unused."""
    return state.base.features.open_ends[state.base.features.root[segment]] != 0


def make_rarer_move(state: State, rng: Rng) -> bool:
    """False if the moves are better listed. Otherwise the turn goes on from `state.step`."""
    if state.phase == c.PHASE_ADVANCE:
        payout.advance(state, rng.quickly_below(c.MARKERS))
    elif state.phase == c.PHASE_DRAGON:
        key = state.walk.step[rng.quickly_below(state.walk.step_count)]
        state.walk.play(state.base, state.magic, key)
    else:
        return state.phase == c.PHASE_MAGIC and put_mage_or_witch(state, rng)
    return True


def put_mage_or_witch(state: State, rng: Rng) -> bool:
    """False with bad luck, or where neither has a place."""
    for _ in range(c.GUESSES):
        ticket = rng.quickly_below(2 * state.base.features.segment_count)
        segment = ticket >> 1
        if may_be_open(state, segment) & (state.base.features.kind[segment] <= c.KIND_CITY) and (
            state.magic.objection_to_place(state.base, segment) == c.LEGAL
        ):
            state.magic.put(state.base, ticket & 1, segment)
            return True
    return False
