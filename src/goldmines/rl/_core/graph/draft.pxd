cimport cython

from ...._engine cimport codes as c
from ...._engine.census cimport Census
from ...._engine.moves cimport Moves
from ...._engine.state cimport State
from ....bots._search.bag cimport Bag
from . cimport codes as g
from .row_list cimport RowList

@cython.final
cdef class Draft:
    cdef int[c.MAX_TYPES] number_of_type
    cdef int[c.MAX_FACES] places
    cdef int[g.KINDS_OF_MOVE] kinds
    cdef readonly RowList games, players, bag, pile, awards, tiles, segments, features, figures
    cdef readonly RowList borders, cells, ends, actions, touches
    cdef Census census
    cdef Bag undrawn
    cdef Moves moves
    cdef State ended
    cdef int game, observer, block_count
    cdef int[c.MAX_PLAYERS] seat
    cdef int[c.MAX_TILES] tile_row, block
    cdef int[c.MAX_SEGMENTS] segment_row, feature_row
    cdef int[c.MAX_OPENINGS] cell_row, keys, in_order

    cdef void order_cells(self, State state, int first, int count) noexcept nogil
    cdef inline int row_of_feature(self, State state, int segment) noexcept nogil
    @cython.locals(seats=int)
    cdef int by_seat(self, int players) noexcept nogil
