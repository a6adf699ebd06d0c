"""What Python calls to set a state up piece by piece, with no moves that lead there.

The order is: `empty`, the tiles, the figures, the expansions' pieces, `whose_turn`, `ask`. The
caller sees to it that each number is in range, and drops a state that meets an objection.
"""

from . import choices, followers, tiles, turn
from . import codes as c
from .base_game import BaseGame
from .expansions import crops, dragon, ferries, flier, robbers
from .features import tile_of
from .state import State


def empty(players: int, rules: int) -> State:
    state = State(rules)
    state.rules = rules
    state.base.players = players
    turn.set_up(state)
    return state


def lay(state: State, key: int, shape: int) -> int:
    """The first tile goes on the start's cell, and each other on an opening."""
    opening = state.base.board.opening_at(key)
    if state.base.board.tile_count:
        objection = choices.objection_to_placement(state, opening, shape)
        if objection != c.LEGAL:
            return objection
    turn.lay_tile(state, opening, shape)
    return c.LEGAL


def stand(state: State, player: int, kind: int, segment: int) -> int:
    """Features join and are completed under figures, so only the ground can be wrong."""
    if not state.base.figures.in_hand[player] >> kind & 1:
        return c.WHY_NO_FIGURE
    if not state.rules & c.SHARING_TILES:
        for figure in range(state.base.figures.count):
            if tile_of(state.base.figures.segment[figure]) == tile_of(segment):
                return c.WHY_OCCUPIED
    objection = choices.objection_to_figure(state, kind, segment)
    if objection == c.WHY_WRONG_FEATURE or objection == c.WHY_NO_FARMERS:
        return objection
    state.base.features.closed_count = 0
    state.base.put_figure(player, kind, segment)
    return c.LEGAL


def set_score(state: State, player: int, points: int) -> None:
    state.base.ledger.scores[player] = points


def whose_turn(state: State, player: int, tile_type: int, is_laid: bool, drawn: int) -> None:
    state.base.player = player
    state.tile = tile_type
    state.base.deck.drawn = drawn
    is_first = state.base.board.tile_count == 1
    if is_laid or is_first or state.traders.in_extra_turn:
        state.last_player = player
    else:
        state.last_player = (player + state.base.players - 1) % state.base.players


# The expansions' pieces


def set_nuggets(state: State, tile: int, nuggets: int) -> None:
    state.gold.lying[tile] = nuggets


def give_nuggets(state: State, player: int, nuggets: int) -> None:
    state.gold.held[player] = nuggets


def claim(state: State, tile: int, claimants: int) -> None:
    state.gold.claimants[tile] = claimants
    state.gold.claimed[state.gold.claimed_count] = tile
    state.gold.claimed_count += 1


def give_goods(state: State, player: int, good: int, count: int) -> None:
    state.traders.goods[good * c.MAX_PLAYERS + player] = count


def set_roll(state: State, face: int) -> None:
    state.base.dice.roll(face)


def moor(state: State, tile: int, berth: int) -> bool:
    """False if the lake has no such roads."""
    base = state.base
    if not ferries.joins_roads(base, tile, berth):
        return False
    road = ferries.road_on(base, tile, berth >> 2)
    state.ferries.berth[tile] = berth
    state.ferries.known = max(state.ferries.known, tile + 1)
    state.ferries.mooring[state.ferries.count] = road
    state.ferries.count += 1
    base.features.join(road, ferries.road_on(base, tile, berth & 3))
    return True


def let_move(state: State, lake: int) -> None:
    state.ferries.movable[state.ferries.movable_count] = lake
    state.ferries.movable_count += 1


def set_magic(state: State, piece: int, segment: int) -> bool:
    """False unless it is a road or a city."""
    state.magic.segment[piece] = segment
    return state.base.features.kind[segment] <= c.KIND_CITY


def is_magic_together(state: State) -> bool:
    return state.magic.are_together(state.base)


def set_robber(state: State, player: int, space: int) -> None:
    state.robbers.space[player] = space


def set_marker(state: State, player: int, marker: int, points: int) -> None:
    state.track.points[player * c.MARKERS + marker] = points


def owe(state: State, player: int, points: int) -> None:
    state.track.owe(player, points)


def list_award(state: State, player: int, points: int, set_off: int) -> None:
    track = state.track
    track.award[track.award_count] = points
    track.awarded_to[track.award_count] = player
    track.award_count += 1
    track.set_off[player] = set_off


def set_dragon(state: State, tile: int) -> None:
    state.base.barred_tile = tile


def set_walk(state: State, path: list[int]) -> None:
    state.walk.length = len(path)
    for index in range(c.DRAGON_STEPS + 1):
        state.walk.path[index] = path[index if index < len(path) else 0]


# The whole


def lonely_segment(state: State) -> int:
    """Where a builder or pig stands with no follower of its owner, or NONE."""
    for figure in range(state.base.figures.count):
        if not followers.has_company(state.base, figure):
            return state.base.figures.segment[figure]
    return c.NONE


def list_completed(state: State, is_unscored: bool, ferries_moved: int) -> int:
    """List what this turn has yet to score, in which so many ferries at most have been moved.

    Returns a segment whose figure or piece an earlier scoring would have sent off, or NONE.
    """
    base = state.base
    base.features.closed_count = 0
    if is_unscored:
        last = base.last_tile()
        for segment in range(last * c.TILE_SEGMENTS, base.end_of_segments(last)):
            if base.features.kind[segment] <= c.KIND_CITY:
                ferries.close_once(base, base.features.root[segment])
    occupied = [base.figures.segment[figure] for figure in range(base.figures.count)]
    occupied += [state.magic.segment[piece] for piece in range(2)]
    ferried_roads = 3 * ferries_moved  # A lake with a ferry has at most three.
    for segment in occupied:
        if segment == c.NONE or not base.is_complete(segment) or is_listed(base, segment):
            continue
        if ferried_roads and reaches_a_lake(base, segment):
            ferried_roads -= 1
        elif not (is_unscored and is_block_round_last_tile(base, segment)):
            return segment
        ferries.close_once(base, base.features.root[segment])
    return c.NONE


def is_listed(base: BaseGame, segment: int) -> bool:
    for index in range(base.features.closed_count):
        if base.features.closed[index] == base.features.root[segment]:
            return True
    return False


def reaches_a_lake(base: BaseGame, segment: int) -> bool:
    member = base.features.ring[segment]
    while member != segment and not ferries.is_lake(base, tile_of(member)):
        member = base.features.ring[member]
    return base.features.kind[segment] == c.KIND_ROAD and ferries.is_lake(base, tile_of(member))


def is_block_round_last_tile(base: BaseGame, segment: int) -> bool:
    tile, last = tile_of(segment), base.last_tile()
    is_near = tile == last or base.board.are_neighbours(tile, last)
    return base.features.kind[segment] >= c.KIND_MONASTERY and is_near


def ask(state: State, phase: int, decider: int, step: int) -> bool:
    """Wait for a decision, after which the turn goes on from a step. False if none would arise."""
    state.base.ledger.logging = True
    turn.ask_then(state, phase, decider, step)
    if phase == c.PHASE_OVER:
        state.last_player = state.base.player
    if step == c.STEP_FAIRY:
        if not (state.rules & c.WITH_DRAGON and state.base.has_undrawn()):
            return False
        state.base.ledger.note(c.LOG_TURN, c.NONE, c.NONE, c.NONE)
    if phase == c.PHASE_TAKE:
        return asks_for_a_pick(state)
    if phase == c.PHASE_ADVANCE or phase == c.PHASE_ROB:
        return asks_in_payout(state)
    if phase == c.PHASE_ADD or phase == c.PHASE_REMOVE:
        return asks_at_circle(state)
    if phase == c.PHASE_DRAGON:
        state.walk.walker = (state.base.player + state.walk.length - 1) % state.base.players
        is_awake = dragon.shows(state.tile, c.MARK_DRAGON)
        return (
            is_awake and decider == state.walk.walker and state.walk.asks(state.base, state.fairy)
        )
    if phase == c.PHASE_ROBBER:
        is_next = decider == state.base.player or decider == state.robbers.second_player(state.base)
        return robbers.has_bag(state.base) and is_next
    return (decider == c.CHANCE or decider == state.base.player) and asks_turn_player(state)


def asks_for_a_pick(state: State) -> bool:
    """Sharing out must stop at once, with no nugget taken and nobody passed over."""
    state.gold.picker = state.decider
    is_choice = state.gold.asks(state.base, c.PHASE_TAKE)
    return is_choice and not state.base.ledger.log and state.gold.picker == state.decider


def asks_in_payout(state: State) -> bool:
    base, track = state.base, state.track
    player = track.decider = state.decider
    if state.phase == c.PHASE_ROB:
        is_next = state.robbers.next_to_rob(base, track) == player
        return is_next and state.robbers.has_choice(track, player)
    return (
        track.owing != 0 and base.first_in_turn(track.owing) == player and track.are_apart(player)
    )


def asks_at_circle(state: State) -> bool:
    base = state.base
    state.crops.phase = state.phase
    state.crops.actor = state.decider
    state.crops.players_left = (base.player + base.players - state.decider) % base.players + 1
    return crops.circle_on(state.tile) != c.NONE and state.crops.can_act(base)


def asks_turn_player(state: State) -> bool:
    """Or chance, on their behalf."""
    base, phase = state.base, state.phase
    if phase == c.PHASE_DRAW:
        return base.has_undrawn()
    if phase == c.PHASE_TILE:
        return choices.fits_anywhere(state, state.tile)
    if phase == c.PHASE_GOLD:
        is_gold = tiles.TILE_MARKS[state.tile] & c.MARK_GOLD != 0
        return is_gold and state.gold.lying[base.last_tile()] == 1
    if phase == c.PHASE_MAGIC:
        if state.step == c.STEP_MAGIC + 1:
            return state.magic.asks(base)
        return state.ferries.count != 0 and state.magic.are_together(base)
    if phase == c.PHASE_ROLL or phase == c.PHASE_LAND:
        if flier.objection_to_flying(base, state.flier.figure) != c.LEGAL:
            return False
        return phase == c.PHASE_ROLL or state.flier.asks(base, phase)  # It logs the roll.
    if phase == c.PHASE_FERRY:
        last = base.last_tile()
        is_bare = state.ferries.berth_at(last) == c.NO_BERTH
        state.ferries.is_new = ferries.is_lake(base, last) and is_bare
        return state.ferries.asks()
    return phase != c.PHASE_CROP or crops.circle_on(state.tile) != c.NONE
