"""Checks that what a state keeps up to date is what it would be if worked out afresh."""

from . import choices, followers, guessing, keys, tiles
from . import codes as c
from .base_game import BaseGame
from .expansions import ferries
from .features import tile_of
from .moves import Moves, action_of, detail_of, target_of
from .state import State


def check(state: State, first_scores: tuple[int, ...] = ()) -> None:
    """Raises `AssertionError`, which names what does not hold. A game may start with scores."""
    check_cells(state.base)
    check_features(state.base)
    check_figures(state.base)
    check_points(state.base, first_scores)
    check_decision(state)
    check_joins(state)
    check_pieces(state)
    if state.rules & c.ON_TRACK and state.phase != c.PHASE_OVER:
        check_track(state)


def require(holds: bool, invariant: str) -> None:
    if not holds:
        raise AssertionError(f"the state is broken, since it is not so that {invariant}")


def check_cells(base: BaseGame) -> None:
    board = base.board
    refusals: dict[int, int] = {}
    for tile in range(board.tile_count):
        key, shape = board.key_of_tile(tile), board.tile_shape[tile]
        require(board.tile_at(key) == tile, "the hash finds each tile")
        for side in range(4):
            beside = keys.beside(key, side)
            refusals[beside] = refusals.get(beside, 0) | tiles.REFUSALS[shape] & 15 << 4 * (
                side ^ 2
            )
    open_count = 0
    for key, refused in refusals.items():
        tile, opening = board.tile_at(key), board.opening_at(key)
        if tile == c.NONE:
            open_count += 1
            require(opening != c.NONE, "each empty cell beside a tile is an opening")
            require(board.refused[opening] == refused, "an opening refuses what does not match")
        else:
            require(not tiles.EDGES[board.tile_shape[tile]] & refused, "sides that touch match")
    require(board.open_count == open_count, "each opening lies beside a tile")


def check_features(base: BaseGame) -> None:
    board, features = base.board, base.features
    open_ends: dict[int, int] = {}
    for tile in range(board.tile_count):
        shape, first = board.tile_shape[tile], tile * c.TILE_SEGMENTS
        for segment in range(first, first + tiles.SEGMENT_COUNT[shape // 4]):
            root = features.root[segment]
            require(features.root[root] == root, "each segment points straight at a root")
            require(features.root[features.ring[segment]] == root, "a ring stays in its feature")
            require(features.kind[root] == features.kind[segment], "a feature is of one kind")
        for side in range(4):
            if tiles.on_side(shape, side) == c.NONE:
                continue
            root = features.root[first + tiles.on_side(shape, side)]
            neighbour = board.tile_at(keys.beside(board.key_of_tile(tile), side))
            open_ends[root] = open_ends.get(root, 0) + (neighbour == c.NONE)
            if neighbour != c.NONE:
                across = board.segment_across(neighbour, 4 * side + c.MIDDLE_PORT)
                require(features.root[across] == root, "segments that meet are one feature")
    for root, count in open_ends.items():
        if features.kind[root] != c.KIND_FIELD:
            require(features.open_ends[root] == count, "a road or city counts its open ends")


def check_figures(base: BaseGame) -> None:
    features, figures = base.features, base.figures
    holders: dict[int, int] = {}
    owned = [figures.supply[slot] for slot in range(c.MAX_PLAYERS * c.SUPPLY_SLOTS)]
    for figure in range(figures.count):
        root = features.root[figures.segment[figure]]
        holders[root] = holders.get(root, 0) | 1 << figures.player[figure]
        owned[figures.player[figure] * c.SUPPLY_SLOTS + figures.kind[figure]] += 1
        require(followers.has_company(base, figure), "a builder or pig is with a follower")
        require(tile_of(figures.segment[figure]) != base.barred_tile, "the dragon leaves nobody")
        if features.kind[root] >= c.KIND_MONASTERY:
            missing = c.BLOCK - base.board.find_block(tile_of(root))
            require(features.open_ends[root] == missing, "a held monastery counts its neighbours")
    for segment in range(features.segment_count):
        if features.root[segment] == segment:
            is_right = features.holders[segment] == holders.get(segment, 0)
            require(is_right, "a feature's holders are those with a figure on it")
    for slot in range(c.MAX_PLAYERS * c.SUPPLY_SLOTS):
        player, kind = slot // c.SUPPLY_SLOTS, slot % c.SUPPLY_SLOTS
        require(owned[slot] == owned[kind], "every player has the same figures, in hand or out")
        is_in_hand = figures.in_hand[player] >> kind & 1
        require(is_in_hand == (figures.supply[slot] > 0), "the kinds in hand follow the supply")


def check_points(base: BaseGame, first_scores: tuple[int, ...]) -> None:
    for player in range(base.players):
        total = first_scores[player] if first_scores else 0
        for category in range(c.CATEGORIES):
            total += base.ledger.breakdown[category * c.MAX_PLAYERS + player]
        require(total == base.ledger.scores[player], "a score is the sum of its breakdown")


def check_decision(state: State) -> None:
    moves = Moves()
    choices.list_moves(state, moves)
    require((moves.count == 0) == (state.phase == c.PHASE_OVER), "there is a move until the end")
    for index in range(moves.count):
        move = moves.move[index]
        objection = choices.objection(state, action_of(move), target_of(move), detail_of(move))
        require(objection == c.LEGAL, "each listed move is legal")
    if state.phase == c.PHASE_FIGURE:
        check_tickets(state, moves)
    if state.decider == c.CHANCE:
        require(state.rules & c.MANUAL_DRAW != 0, "chance waits only with manual draw")
    else:
        require(0 <= state.decider < state.base.players, "a player decides")


def check_tickets(state: State, moves: Moves) -> None:
    tickets = guessing.placement_tickets(state)
    for index in range(moves.count):
        move = moves.move[index]
        if action_of(move) <= c.LAST_FIGURE and target_of(move) == c.THIS_TILE:
            segment = state.base.segment_named(c.THIS_TILE, detail_of(move))
            byte = min(action_of(move), c.DO_BUILDER) - c.FIRST_FIGURE
            bit = byte * c.TILE_SEGMENTS + segment % c.TILE_SEGMENTS
            require(tickets >> bit & 1 == 1, "a playout has a ticket for each figure's move")


def check_joins(state: State) -> None:
    """Each road holds together by the sides and the ferries that join it now."""
    base = state.base
    links: dict[int, list[int]] = {}
    for tile in range(base.board.tile_count):
        for side in range(4):
            road = ferries.road_on(base, tile, side)
            if road == c.NONE:
                continue
            linked = links.setdefault(road, [])
            neighbour = ferries.tile_beside(base, tile, side)
            if neighbour != c.NONE:
                linked.append(ferries.road_on(base, neighbour, side ^ 2))
            if state.ferries.touches(tile, side):
                berth = state.ferries.berth_at(tile)
                linked.append(ferries.road_on(base, tile, berth >> 2))
                linked.append(ferries.road_on(base, tile, berth & 3))
    reached = set()
    for oldest in sorted(links):
        waiting = [] if oldest in reached else [oldest]
        while waiting:
            member = waiting.pop()
            reached.add(member)
            require(base.features.root[member] == oldest, "a road is what its ferries make it")
            waiting.extend(set(links[member]) - reached)


def check_pieces(state: State) -> None:
    base, fairy = state.base, state.fairy
    if fairy.player != c.NONE:
        figure = followers.find(base, fairy.player, fairy.kind, fairy.segment)
        require(figure != c.NONE, "the fairy's follower is on the board")
    require(fairy.tile == c.NONE or fairy.tile != base.barred_tile, "the fairy bars the dragon")
    if state.phase == c.PHASE_TILE:
        require(not state.magic.are_together(base), "the mage and the witch are apart")
        for piece in range(2):
            segment = state.magic.segment[piece]
            require(segment == c.NONE or not base.is_complete(segment), "they leave what is done")
        for figure in range(base.figures.count):
            require(not base.is_complete(base.figures.segment[figure]), "all complete has scored")


def check_track(state: State) -> None:
    for player in range(state.base.players):
        points = state.track.owed[player]
        require(not points or state.phase != c.PHASE_TILE, "all is paid out before the tile")
        for marker in range(c.MARKERS):
            points += state.track.points_on(player, marker)
        require(points == state.base.ledger.scores[player], "the markers add up to the score")
