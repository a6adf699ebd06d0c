"""Where the board can grow, and what can be played: `cells`, `ends`, `actions` and `touches`."""

from ...._engine import choices, keys, native, tiles
from ...._engine import codes as c
from ...._engine.board import ports_met
from ...._engine.expansions.dragon import knight_named
from ...._engine.features import tile_of
from ...._engine.moves import action_of, detail_of, target_of
from ...._engine.state import State
from ....bots._search import codes as s
from . import codes as g
from . import laid
from .draft import Draft


def write_cells(draft: Draft, state: State) -> None:
    draft.undrawn.fill(state.base.deck)
    draft.order_cells(state, 0, state.base.board.open_count)
    for index in range(state.base.board.open_count):
        opening, row = draft.in_order[index], draft.cells.add(draft.game)
        draft.cell_row[opening] = row
        key, refused = state.base.board.key[opening], state.base.board.refused[opening]
        draft.cells.put(row, g.CELL_X, keys.x_of(key))
        draft.cells.put(row, g.CELL_Y, keys.y_of(key))
        draft.cells.put(row, g.CELL_FITTING, draft.undrawn.count(refused, s.ASK_FITTING))
        write_ends(draft, state, opening)


def write_ends(draft: Draft, state: State, opening: int) -> None:
    first, ports = draft.ends.count, ports_met(state.base.board.refused[opening])
    while ports:
        port = native.lowest_bit(ports)
        ports &= ports - 1
        segment = state.base.board.segment_facing(opening, port)
        row = draft.ends.find(first, g.END_FEATURE, draft.row_of_feature(state, segment))
        if row == draft.ends.count:
            add_end(draft, state, opening, segment)
        draft.ends.increase(row, g.END_PLACES, places_at(port, state.base.features.kind[segment]))
    for index in range(draft.block_count):
        if surrounds(state, state.base.board.key[opening], draft.block[index]):
            add_end(draft, state, opening, draft.block[index])


def places_at(port: int, kind: int) -> int:
    side = port >> 2
    if kind != c.KIND_FIELD:
        return 1 << side
    halves = 0b11 if port & 3 == c.MIDDLE_PORT else 0b01 if port & 3 else 0b10
    return halves << g.FIRST_HALF_EDGE + 2 * side


def surrounds(state: State, key: int, block: int) -> bool:
    centre = state.base.board.key_of_tile(tile_of(block))
    return key != centre and keys.are_neighbours(key, centre)


def add_end(draft: Draft, state: State, opening: int, segment: int) -> None:
    feature, kind = draft.row_of_feature(state, segment), state.base.features.kind[segment]
    fitting = closing = draft.cells.get(draft.cell_row[opening], g.CELL_FITTING)
    if kind == c.KIND_FIELD:
        closing = 0
    elif kind < c.KIND_MONASTERY:
        question = s.ASK_CLOSING_CITY if kind == c.KIND_CITY else s.ASK_CLOSING_ROAD
        closing = draft.undrawn.count(state.base.board.refused[opening], question)
    row = draft.ends.add(draft.game)
    draft.ends.put(row, g.END_CELL, draft.cell_row[opening])
    draft.ends.put(row, g.END_FEATURE, feature)
    draft.ends.put(row, g.END_CLOSING, closing)
    if draft.features.get(feature, g.FEATURE_CELLS):
        fitting = min(fitting, draft.features.get(feature, g.FEATURE_FITTING))
        closing = min(closing, draft.features.get(feature, g.FEATURE_CLOSING))
    draft.features.increase(feature, g.FEATURE_CELLS, 1)
    draft.features.put(feature, g.FEATURE_FITTING, fitting)
    draft.features.put(feature, g.FEATURE_CLOSING, closing)


def write_actions(draft: Draft, state: State) -> None:
    choices.list_moves(state, draft.moves)
    draft.moves.sort()
    for index in range(draft.moves.count):
        move, row = draft.moves.move[index], draft.actions.add(draft.game)
        draft.actions.put(row, g.ACTION_KIND, draft.kinds[action_of(move)])
        draft.actions.put(row, g.ACTION_CELL, c.NONE)
        draft.actions.put(row, g.ACTION_TILE, c.NONE)
        describe(draft, state, row, action_of(move), target_of(move), detail_of(move))


def describe(draft: Draft, state: State, row: int, kind: int, target: int, detail: int) -> None:
    if kind == c.DO_TILE:
        describe_placement(draft, state, row, state.base.board.opening_at(target), detail)
    elif c.FIRST_FIGURE <= kind <= c.LAST_FIGURE:
        name_segment(draft, state, row, state.base.segment_named(target, detail))
        draft.actions.put(row, g.ACTION_FIGURE, kind - c.FIRST_FIGURE + 1)
    elif kind == c.DO_MAGE or kind == c.DO_WITCH:
        name_segment(draft, state, row, state.base.segment_named(target, detail))
    elif kind == c.DO_FAIRY or kind == c.DO_REMOVE:
        spot = detail // c.FOLLOWER_KINDS
        name_segment(draft, state, row, state.base.segment_named(target, spot))
        draft.actions.put(row, g.ACTION_FIGURE, detail % c.FOLLOWER_KINDS + 1)
    elif kind == c.DO_PRINCESS:
        name_figure(draft, state, row, knight_named(state.base, target, detail))
    elif kind == c.DO_RECALL:
        name_figure(draft, state, row, state.base.figures.find(state.base.player, c.DO_ABBOT))
    elif kind == c.DO_FERRY:
        name_places(draft, state, row, state.base.board.tile_at(target), laid.sides_of(detail))
    elif kind == c.DO_GOLD or kind == c.DO_TAKE or kind == c.DO_DRAGON:
        name_places(draft, state, row, state.base.board.tile_at(target), 0)
        touch_blocks(draft, state, row, target)
    elif kind == c.DO_FLY:
        draft.actions.put(row, g.ACTION_FIGURE, detail - c.FIRST_FIGURE + 1)
    else:  # Each of the others has its number in only one of the two.
        draft.actions.put(row, g.ACTION_NUMBER, target + detail)


def describe_placement(draft: Draft, state: State, row: int, opening: int, turns: int) -> None:
    draft.actions.put(row, g.ACTION_CELL, draft.cell_row[opening])
    draft.actions.put(row, g.ACTION_TURNS, turns)
    shape, refused = state.tile * 4 + turns, state.base.board.refused[opening]
    free_sides = 0
    for side in range(4):
        free_sides |= (refused >> 4 * side & 15 == 0) << side
    first, ports = draft.touches.count, ports_met(refused)
    while ports:
        port = native.lowest_bit(ports)
        ports &= ports - 1
        touch = touch_once(draft, state, row, first, state.base.board.segment_facing(opening, port))
        face = shape * c.TILE_SEGMENTS + tiles.ON_PORT[shape * c.PORTS + port]
        open_sides = draft.touches.get(touch, g.TOUCH_OPEN_ENDS) | draft.places[face] & free_sides
        draft.touches.put(touch, g.TOUCH_OPEN_ENDS, open_sides)
    for touch in range(first, draft.touches.count):
        open_ends = native.count_bits(draft.touches.get(touch, g.TOUCH_OPEN_ENDS))
        draft.touches.put(touch, g.TOUCH_OPEN_ENDS, open_ends)
    touch_blocks(draft, state, row, state.base.board.key[opening])


def name_figure(draft: Draft, state: State, row: int, figure: int) -> None:
    name_segment(draft, state, row, state.base.figures.segment[figure])
    draft.actions.put(row, g.ACTION_FIGURE, state.base.figures.kind[figure] - c.FIRST_FIGURE + 1)
    draft.actions.put(row, g.ACTION_PLAYER, draft.seat[state.base.figures.player[figure]])


def name_segment(draft: Draft, state: State, row: int, segment: int) -> None:
    name_places(
        draft, state, row, tile_of(segment), draft.places[state.base.features.face[segment]]
    )


def name_places(draft: Draft, state: State, row: int, tile: int, places: int) -> None:
    """With no places it names the whole tile."""
    draft.actions.put(row, g.ACTION_TILE, draft.tile_row[tile])
    draft.actions.put(row, g.ACTION_PLACES, places)
    first = draft.touches.count
    for segment in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
        if not places or places & draft.places[state.base.features.face[segment]]:
            touch_once(draft, state, row, first, segment)


def touch_blocks(draft: Draft, state: State, row: int, key: int) -> None:
    for index in range(draft.block_count):
        if surrounds(state, key, draft.block[index]):
            touch_once(draft, state, row, draft.touches.count, draft.block[index])


def touch_once(draft: Draft, state: State, action: int, first: int, segment: int) -> int:
    """The row that joins an action to a segment's feature. The action's rows start at `first`."""
    feature = draft.row_of_feature(state, segment)
    row = draft.touches.find(first, g.TOUCH_FEATURE, feature)
    if row == draft.touches.count:
        draft.touches.add(draft.game)
        draft.touches.put(row, g.TOUCH_ACTION, action)
        draft.touches.put(row, g.TOUCH_FEATURE, feature)
    return row
