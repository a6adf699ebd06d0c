cimport cython
from libc.stdint cimport int64_t

from ..._engine cimport codes as c
from ..._engine.state cimport State
from .actions cimport Actions
from .describer cimport Describer

cdef int[16] KIND_BY_REFUSED

@cython.final
cdef class Encoder:
    cdef Actions actions
    cdef int size, hand_at, players_at, remaining_at, spots_at, tiles_at, cells_at
    cdef Describer describer
    cdef int64_t visit
    cdef int[c.MAX_TYPES] row_of_type
    cdef int64_t[c.MAX_OPENINGS] fitted
    cdef int[4 * c.MAX_OPENINGS] sides

    cpdef observe(self, State state, int observer, object observation, object mask)
    cdef void write(self, State state, int observer, int to_move, short* out, signed char* mask) noexcept nogil
    cdef void write_game(self, State state, int to_move, short* out) noexcept nogil
    cdef void write_hand(self, int shape, short* out) noexcept nogil
    cdef void write_players(self, State state, short* out) noexcept nogil
    cdef void write_tiles(self, State state, short* out) noexcept nogil
    cdef void write_figures(self, State state, short* out) noexcept nogil
    cdef void mark_owners(self, State state, short* out) noexcept nogil
    @cython.locals(column=int)
    cdef void mark_blocks(self, State state, short* out) noexcept nogil
    @cython.locals(count=int)
    cdef void write_cells(self, State state, short* out) noexcept nogil
    cdef inline void write_side(self, State state, int opening, int side, short* out) noexcept nogil
