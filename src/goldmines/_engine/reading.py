"""What Python calls to read a state, as plain numbers."""

from struct import iter_unpack

from . import chance, choices, keys, payout, scoring, tiles
from . import codes as c
from .census import Census
from .features import tile_of
from .state import State


def turn_player(state: State) -> int:
    return state.base.player


def to_move(state: State) -> int:
    """Chance decides on behalf of the player whose turn it is."""
    return state.base.player if state.decider == c.CHANCE else state.decider


def tile_count(state: State) -> int:
    return state.base.board.tile_count


def barred_tile(state: State) -> int:
    return state.base.barred_tile


def drawn_count(state: State) -> int:
    return state.base.deck.drawn


def undrawn(state: State) -> list[int]:
    deck = state.base.deck
    return [deck.order[position] for position in range(deck.drawn, deck.size)]


def rolls(state: State) -> list[int]:
    return [state.base.dice.rolls[index] for index in range(state.base.dice.rolled)]


def weight(state: State, move: int) -> int:
    return chance.weight(state.base, move)


def log(state: State) -> list[tuple[int, int, int, int]]:
    return list(iter_unpack("4i", bytes(state.base.ledger.log)))


def points_for(state: State, category: int) -> tuple[int, ...]:
    row = category * c.MAX_PLAYERS
    return tuple([state.base.ledger.breakdown[row + p] for p in range(state.base.players)])


def supply_of(state: State, figure: int) -> tuple[int, ...]:
    figures = state.base.figures
    return tuple([figures.supply[p * c.SUPPLY_SLOTS + figure] for p in range(state.base.players)])


def tile_at(state: State, key: int) -> int:
    return state.base.board.tile_at(key)


def key_of(state: State, tile: int) -> int:
    return state.base.board.key_of_tile(tile)


def shape_of(state: State, tile: int) -> int:
    return state.base.board.tile_shape[tile]


def open_keys(state: State) -> list[int]:
    board = state.base.board
    return [board.key[opening] for opening in range(board.open_count)]


def laid_tiles(state: State) -> tuple[list[int], list[int]]:
    """Their keys and their shapes, in the order placed."""
    board = state.base.board
    laid = [board.key_of_tile(tile) for tile in range(board.tile_count)]
    return laid, [board.tile_shape[tile] for tile in range(board.tile_count)]


def fitting(state: State, key: int, tile_types: list[int]) -> list[int]:
    """Those of some types that could go on a cell."""
    opening = state.base.board.opening_at(key)
    if opening == c.NONE:
        return []
    return [each for each in tile_types if choices.fits(state, opening, each)]


def unfillable_keys(state: State, tile_types: list[int]) -> list[int]:
    """Those of the openings that none of some types would fit."""
    found = []
    for opening in range(state.base.board.open_count):
        for tile_type in tile_types:
            if choices.fits(state, opening, tile_type):
                break
        else:
            found.append(state.base.board.key[opening])
    return found


def figures(state: State) -> list[tuple[int, int, int]]:
    """The kind, the player and the segment of each figure on the board."""
    on_board = state.base.figures
    return [
        (on_board.kind[figure], on_board.player[figure], on_board.segment[figure])
        for figure in range(on_board.count)
    ]


def segment_at(state: State, tile: int, spot: int) -> int:
    return state.base.segment_at(tile, spot)


def spot_of(state: State, segment: int) -> int:
    return tiles.SPOT[state.base.features.face[segment]]


def feature_of(state: State, segment: int) -> int:
    return state.base.features.root[segment]


def roots(state: State) -> list[int]:
    """Each feature once, in the order in which they appeared."""
    board, found = state.base.board, []
    for tile in range(board.tile_count):
        first = tile * c.TILE_SEGMENTS
        for segment in range(first, first + tiles.SEGMENT_COUNT[board.tile_shape[tile] >> 2]):
            if state.base.features.root[segment] == segment:
                found.append(segment)
    return found


def extent(state: State, feature: int) -> tuple[list[tuple[int, int]], set[int]]:
    """The key and the spot of each of its segments, and the keys of all the cells that it needs.

    Those are the cells that it runs into, empty or not, or else its block.
    """
    board, features = state.base.board, state.base.features
    places, needed = [], set()
    segment = feature
    while True:
        key, shape = board.key_of_tile(tile_of(segment)), board.tile_shape[tile_of(segment)]
        places.append((key, tiles.SPOT[features.face[segment]]))
        if features.kind[segment] >= c.KIND_MONASTERY:
            needed.update([keys.in_block(key, place) for place in range(c.BLOCK)])
        for port in range(c.PORTS):
            if tiles.ON_PORT[shape * c.PORTS + port] == segment % c.TILE_SEGMENTS:
                needed.add(keys.beside(key, port >> 2))
        segment = features.ring[segment]
        if segment == feature:
            return places, needed


def appraisal(state: State, feature: int) -> tuple[bool, int, int, int, list[int]]:
    """Whether it is complete, its owners as bits, its points, those if complete, its awards."""
    census = Census()
    census.measure(state.base, feature)
    complete = census.complete
    points = scoring.appraise(state, census, c.NONE)
    awards = [
        scoring.appraise(state, census, player) if census.owners >> player & 1 else 0
        for player in range(state.base.players)
    ]
    census.imagine_complete()
    return complete, census.owners, points, scoring.appraise(state, census, c.NONE), awards


def points_once_complete(state: State, feature: int, more_tiles: int) -> int:
    census = Census()
    census.measure(state.base, feature)
    census.size += more_tiles
    census.imagine_complete()
    return scoring.appraise(state, census, c.NONE)


def message_worth(state: State) -> int:
    """What `act` would score, in the phase `message`."""
    twin = State()  # The state's own working space may be in use by another thread.
    twin.copy_from(state)
    payout.appraise_message(twin)
    return twin.census.total.points
