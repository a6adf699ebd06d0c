cimport cython

from ..._engine.moves cimport Moves
from ..._engine.state cimport State
from .describer cimport Describer
from .starts cimport Starts

cdef bint names_a_post(State state, int move) noexcept nogil
cdef bint uses_a_portal(State state, int move) noexcept nogil

@cython.final
cdef class Blocks:
    cdef Starts starts

    cdef int number(self, State state, int move) noexcept nogil
    cdef inline void write(self, State state, Moves moves, Describer describer, short* out) noexcept nogil
    cdef void write_pieces(self, State state, Describer describer, short* out) noexcept nogil
    cdef void describe(self, State state, int move, Describer describer, short* out) noexcept nogil
