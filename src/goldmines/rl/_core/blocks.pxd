cimport cython

from ..._engine cimport codes as c
from ..._engine.state cimport State
from .describer cimport Describer

@cython.final
cdef class Blocks:
    cdef int[c.MAX_EXPANSIONS] first_column, first_action

    cdef int number(self, State state, int move) noexcept nogil
    cdef void write(self, State state, Describer describer, short* out) noexcept nogil
