cimport cython

from ..._engine cimport codes as c
from ..._engine.census cimport Census
from ..._engine.state cimport State
from .lookahead cimport Lookahead

@cython.final
cdef class Describer:
    cdef int observer
    cdef int[c.MAX_PLAYERS] seat
    cdef Census census
    cdef Lookahead ahead
    cdef char[c.PADDING] padding

    cdef void take_side(self, int observer, int players) noexcept nogil
    cdef void write_spots(self, State state, int tile, int start, short* out) noexcept nogil
    cdef void write_once(self, State state, int segment, int at, short* out) noexcept nogil
    cdef void write_feature(self, State state, int feature, int at, short* out) noexcept nogil
    cdef inline void write_owners(self, int owners, int at, short* out) noexcept nogil
