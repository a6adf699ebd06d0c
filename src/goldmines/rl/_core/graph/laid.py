"""What is on the board: `tiles`, `segments`, `features`, `borders` and `figures`."""

from ...._engine import codes as c
from ...._engine import followers, hashing, keys, scoring, tiles
from ...._engine.expansions import flier
from ...._engine.state import State
from . import codes as g
from .draft import Draft


def write(draft: Draft, state: State) -> None:
    for segment in range(state.base.features.segment_count):
        draft.feature_row[segment] = c.NONE
    draft.block_count = 0
    first_border = draft.borders.count
    draft.order_cells(state, c.TILE_CELLS, state.base.board.tile_count)
    for index in range(state.base.board.tile_count):
        tile = draft.in_order[index]
        write_tile(draft, state, tile)
        for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
            write_segment(draft, state, tile, segment)
    for row in range(first_border, draft.borders.count):  # Only now has every city a row.
        draft.borders.put(
            row, g.BORDER_CITY, draft.feature_row[draft.borders.get(row, g.BORDER_CITY)]
        )
    draft.borders.sort_from(first_border)
    write_figures(draft, state)
    if hashing.is_laid(state):
        mark_new_tile(draft, state)
    if state.rules & (c.WITH_MAGE | c.WITH_DRAGON):
        mark_pieces(draft, state)


def sides_of(berth: int) -> int:
    return 1 << (berth >> 2) | 1 << (berth & 3)


def write_tile(draft: Draft, state: State, tile: int) -> None:
    row = draft.tiles.add(draft.game)
    draft.tile_row[tile] = row
    key, shape = state.base.board.key_of_tile(tile), state.base.board.tile_shape[tile]
    draft.tiles.put(row, g.TILE_X, keys.x_of(key))
    draft.tiles.put(row, g.TILE_Y, keys.y_of(key))
    draft.tiles.put(row, g.TILE_ID, draft.number_of_type[shape >> 2])
    draft.tiles.put(row, g.TILE_TURNS, shape & 3)
    for side in range(4):
        if tiles.EDGE_KIND[shape * 4 + side] == c.KIND_RIVER:
            draft.tiles.increase(row, g.TILE_RIVER, 1 << side)
    if state.gold.lying[tile]:
        draft.tiles.put(row, g.TILE_NUGGETS, state.gold.lying[tile])
        draft.tiles.put(row, g.TILE_CLAIMANTS, draft.by_seat(state.gold.claimants[tile]))
    if state.ferries.berth_at(tile) != c.NO_BERTH:
        draft.tiles.put(row, g.TILE_FERRY, sides_of(state.ferries.berth_at(tile)))
        if state.phase == c.PHASE_FERRY:
            draft.tiles.put(row, g.TILE_MOVABLE, state.ferries.may_move(tile))


def write_segment(draft: Draft, state: State, tile: int, segment: int) -> None:
    feature, face = state.base.features.root[segment], state.base.features.face[segment]
    if draft.feature_row[feature] == c.NONE:
        write_feature(draft, state, feature)
    row = draft.segments.add(draft.game)
    draft.segment_row[segment] = row
    draft.segments.put(row, g.SEGMENT_TILE, draft.tile_row[tile])
    draft.segments.put(row, g.SEGMENT_FEATURE, draft.feature_row[feature])
    draft.segments.put(row, g.SEGMENT_PLACES, draft.places[face])
    for mark in range(g.COUNTED_MARKS if tiles.MARKS[face] else 0):
        shown = tiles.MARKS[face] >> mark & 1
        draft.features.increase(draft.feature_row[feature], g.FEATURE_PENNANT + mark, shown)


def write_feature(draft: Draft, state: State, feature: int) -> None:
    features, census = draft.features, draft.census
    row = features.add(draft.game)
    draft.feature_row[feature] = row
    census.measure(state.base, feature)
    features.put(row, g.FEATURE_KIND, census.kind + 1)
    features.put(row, g.FEATURE_SIZE, census.size)
    features.put(row, g.FEATURE_COMPLETE, census.complete)
    features.put(row, g.FEATURE_POINTS, scoring.appraise(state, census, c.NONE))
    features.put(row, g.FEATURE_NUGGETS, state.gold.lying_on(census))
    features.put(row, g.FEATURE_CITIES, census.cities)
    features.put(row, g.FEATURE_UNFINISHED_CITIES, census.unfinished_cities)
    features.put(row, g.FEATURE_OWNERS, draft.by_seat(census.owners))
    if census.kind >= c.KIND_MONASTERY:
        features.put(row, g.FEATURE_OPEN_ENDS, c.BLOCK - census.size)
        draft.block[draft.block_count] = feature
        draft.block_count += 1
    elif census.kind != c.KIND_FIELD:
        features.put(row, g.FEATURE_OPEN_ENDS, state.base.features.open_ends[feature])
    for index in range(census.cities + census.unfinished_cities):
        border = draft.borders.add(draft.game)
        draft.borders.put(border, g.BORDER_FIELD, row)
        draft.borders.put(border, g.BORDER_CITY, census.city[index])
    census.imagine_complete()
    features.put(row, g.FEATURE_POINTS_IF_COMPLETE, scoring.appraise(state, census, c.NONE))


def write_figures(draft: Draft, state: State) -> None:
    figures, first = state.base.figures, draft.figures.count
    hers = followers.find(state.base, state.fairy.player, state.fairy.kind, state.fairy.segment)
    for figure in range(figures.count):
        row, feature = (
            draft.figures.add(draft.game),
            draft.row_of_feature(state, figures.segment[figure]),
        )
        draft.figures.put(row, g.FIGURE_SEGMENT, draft.segment_row[figures.segment[figure]])
        draft.figures.put(row, g.FIGURE_FEATURE, feature)
        draft.figures.put(row, g.FIGURE_PLAYER, draft.seat[figures.player[figure]])
        draft.figures.put(row, g.FIGURE_KIND, figures.kind[figure] - c.FIRST_FIGURE + 1)
        draft.figures.put(row, g.FIGURE_FAIRY, figure == hers)
        column = g.FEATURE_OWN if figures.player[figure] == draft.observer else g.FEATURE_RIVAL
        most = max(draft.features.get(feature, column), strength_beside(state, figure))
        draft.features.put(feature, column, most)
    draft.figures.sort_from(first)


def strength_beside(state: State, figure: int) -> int:
    """What its owner has on its feature, towards a majority."""
    feature, strength = followers.feature_of(state.base, figure), 0
    for other in range(state.base.figures.count):
        if (
            followers.feature_of(state.base, other) == feature
            and state.base.figures.player[other] == state.base.figures.player[figure]
        ):
            strength += state.base.figures.strength[state.base.figures.kind[other]]
    return strength


def mark_new_tile(draft: Draft, state: State) -> None:
    tile = state.base.last_tile()
    draft.tiles.put(draft.tile_row[tile], g.TILE_NEW, 1)
    for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
        draft.features.put(draft.row_of_feature(state, segment), g.FEATURE_NEW, 1)
    for face in range(c.DIE_FACES if flier.has_machine(state.base) else 0):
        reached = state.base.board.tile_at(flier.key_ahead(state.base, face + 1))
        if reached != c.NONE:
            draft.tiles.put(draft.tile_row[reached], g.TILE_FLIGHT, face + 1)


def mark_pieces(draft: Draft, state: State) -> None:
    for piece in range(2):
        segment = state.magic.segment_of(piece)
        if segment != c.NONE:
            draft.segments.put(draft.segment_row[segment], g.SEGMENT_MAGE + piece, 1)
            draft.features.put(draft.row_of_feature(state, segment), g.FEATURE_MAGE + piece, 1)
    if state.base.barred_tile != c.NONE:
        draft.tiles.put(draft.tile_row[state.base.barred_tile], g.TILE_DRAGON, 1)
    if state.fairy.tile != c.NONE:
        draft.tiles.put(draft.tile_row[state.fairy.tile], g.TILE_FAIRY, 1)
    for index in range(state.walk.length if state.phase == c.PHASE_DRAGON else 0):
        draft.tiles.put(draft.tile_row[state.walk.tile_on_path(index)], g.TILE_WALKED, index + 1)
