"""Tells apart the placements of the last tile. Many touch nothing of value, and one stands for all.

Before the last tile no two are alike, since each leaves other cells for the tiles to come.
"""

from ...._engine import codes as c
from ...._engine import keys, native, tiles
from ...._engine.board import ports_met
from ...._engine.features import tile_of
from ...._engine.moves import detail_of, target_of
from ...._engine.state import State
from . import codes as e
from .work import Level

# What such a tile brings depends on the cell where it lies.
TIED_TO_A_CELL = c.MARK_FLIER | c.MARK_FERRY | c.MARK_DRAGON | c.MARK_PORTAL


def is_repeat(state: State, level: Level, move: int) -> bool:
    """Whether a move like it has been asked about since the level's footprints were cleared."""
    if state.phase != c.PHASE_TILE or state.base.has_undrawn():
        return False
    footprint = footprint_of(state, move)
    if footprint == c.NONE:
        return False
    for index in range(level.footprint_count):
        if level.footprint[index] == footprint:
            return True
    level.footprint[level.footprint_count] = footprint
    level.footprint_count += level.footprint_count < e.MAX_FOOTPRINTS - 1
    return False


def footprint_of(state: State, move: int) -> int:
    """The field that each of the tile's own would join, or NONE if more than that may matter.

    A tile that joins no city, no road that can score and no two fields, and lies beside no held
    monastery, changes no score but by the figure that is put on it.
    """
    has_figure = state.base.figures.in_hand[state.base.player] != 0
    if tiles.TILE_MARKS[state.tile] & TIED_TO_A_CELL or (has_figure and tiles.BLOCKS[state.tile]):
        return c.NONE
    roads_matter = has_figure or state.rules & (c.WITH_MAGE | c.WITH_FERRIES) != 0
    opening = state.base.board.opening_at(target_of(move))
    shape = state.tile * 4 + detail_of(move)
    fields = 0
    ports = ports_met(state.base.board.refused[opening])
    while ports:
        port = native.lowest_bit(ports)
        ports &= ports - 1
        feature = state.base.features.root[state.base.board.segment_facing(opening, port)]
        kind = state.base.features.kind[feature]
        if kind == c.KIND_FIELD:
            earlier = (1 << tiles.ON_PORT[shape * c.PORTS + port]) - 1
            shift = e.FIELD_BITS * native.count_bits(tiles.FIELDS[state.tile] & earlier)
            joined = fields >> shift & (1 << e.FIELD_BITS) - 1
            if joined and joined != feature + 1:
                return c.NONE
            joined = feature + 1
            fields |= joined << shift
        elif kind == c.KIND_CITY or roads_matter or state.base.features.holders[feature]:
            return c.NONE
    if is_beside_a_monk(state, target_of(move)):
        return c.NONE
    return fields if has_figure else 0


def is_beside_a_monk(state: State, key: int) -> bool:
    for index in range(state.base.features.watched_count):
        tile = tile_of(state.base.features.watched[index])
        if keys.are_neighbours(key, state.base.board.key_of_tile(tile)):
            return True
    return False
