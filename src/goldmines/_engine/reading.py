"""What Python calls to read a state, as plain numbers."""

from . import choices, scoring, tiles
from . import codes as c
from .state import State
from .survey import Survey


def turn_player(state: State) -> int:
    return state.table.player


def to_move(state: State) -> int:
    return state.gold.picker if state.phase == c.PHASE_TAKE else state.table.player


def tile_count(state: State) -> int:
    return state.table.board.tile_count


def drawn_count(state: State) -> int:
    return state.table.deck.drawn


def undrawn(state: State) -> list[int]:
    deck = state.table.deck
    return [deck.order[position] for position in range(deck.drawn, deck.size)]


def log(state: State) -> list[tuple[int, int, int, int]]:
    return state.table.ledger.log[:]


def points_for(state: State, category: int) -> tuple[int, ...]:
    row = category * c.MAX_PLAYERS
    return tuple([state.table.ledger.breakdown[row + p] for p in range(state.table.players)])


def supply_of(state: State, figure: int) -> tuple[int, ...]:
    figures = state.table.figures
    return tuple([figures.supply[p * c.MAX_ACTIONS + figure] for p in range(state.table.players)])


def nuggets_held(state: State) -> tuple[int, ...]:
    return tuple([state.gold.held[p] for p in range(state.table.players)])


def nuggets_on(state: State, tile: int) -> int:
    return state.gold.lying[tile]


def claimants_of(state: State, tile: int) -> int:
    return state.gold.claimants[tile]


def goods_held(state: State, good: int) -> tuple[int, ...]:
    row = good * c.MAX_PLAYERS
    return tuple([state.traders.goods[row + p] for p in range(state.table.players)])


def tile_at(state: State, key: int) -> int:
    return state.table.board.tile_at(key)


def key_of(state: State, tile: int) -> int:
    return state.table.board.key_of_tile(tile)


def shape_of(state: State, tile: int) -> int:
    return state.table.board.tile_shape[tile]


def open_keys(state: State) -> list[int]:
    board = state.table.board
    return [board.key[opening] for opening in range(board.open_count)]


def fits(state: State, key: int, kind: int) -> bool:
    opening = state.table.board.opening_at(key)
    return opening != c.NONE and choices.fits(state, opening, kind)


def figures(state: State) -> list[tuple[int, int, int]]:
    """The kind, the player and the segment of each figure on the board."""
    on_board = state.table.figures
    return [
        (on_board.kind[figure], on_board.player[figure], on_board.segment[figure])
        for figure in range(on_board.count)
    ]


def segment_at(state: State, tile: int, spot: int) -> int:
    return state.table.segment_at(tile, spot)


def spot_of(state: State, segment: int) -> int:
    return tiles.SPOT[state.table.features.face[segment]]


def feature_of(state: State, segment: int) -> int:
    return state.table.features.root[segment]


def segments_of(state: State, feature: int) -> list[int]:
    segments = [feature]
    segment = state.table.features.ring[feature]
    while segment != feature:
        segments.append(segment)
        segment = state.table.features.ring[segment]
    return segments


def appraisal(state: State, feature: int) -> tuple[bool, int, int, int, list[int]]:
    """Whether it is complete, its owners as bits, its points, those if complete, its awards."""
    survey = Survey()
    survey.measure(state.table, feature)
    complete = survey.complete
    points = scoring.appraise(state, survey, c.NONE)
    awards = [
        scoring.appraise(state, survey, player) if survey.owners >> player & 1 else 0
        for player in range(state.table.players)
    ]
    survey.imagine_complete()
    return complete, survey.owners, points, scoring.appraise(state, survey, c.NONE), awards


def points_once_complete(state: State, feature: int, more_tiles: int) -> int:
    survey = Survey()
    survey.measure(state.table, feature)
    survey.size += more_tiles
    survey.imagine_complete()
    return scoring.appraise(state, survey, c.NONE)
