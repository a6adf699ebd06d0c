cimport cython

from ..._engine.state cimport State
from .actions cimport Actions
from .cells cimport Cells
from .describer cimport Describer
from .lookahead cimport Lookahead
from .memo cimport Memos

@cython.final
cdef class Encoder:
    cdef Actions actions
    cdef int size, hand_at, players_at, remaining_at, spots_at, tiles_at
    cdef Describer describer
    cdef Lookahead ahead
    cdef Memos memos
    cdef Cells cells
    cdef object buffer_of_memo

    cpdef observe(self, State state, int observer, object observation, object mask)
    cdef void write(self, State state, int observer, short* memo, short* out, signed char* mask) noexcept nogil
    cdef void write_game(self, State state, int to_move, short* out) noexcept nogil
    cdef void write_hand(self, int shape, short* out) noexcept nogil
    cdef void write_players(self, State state, short* out) noexcept nogil
    cdef void write_tiles(self, State state, short* memo, short* out) noexcept nogil
    cdef void write_figures(self, State state, short* out) noexcept nogil
    cdef void mark_owners(self, State state, short* out) noexcept nogil
