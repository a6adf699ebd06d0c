cimport cython
from libc.stdint cimport int64_t

from ...._engine.state cimport State
from .work cimport Level

cdef int TIED_TO_A_CELL

cdef bint is_repeat(State state, Level level, int move) noexcept nogil
@cython.locals(has_figure=bint, roads_matter=bint, fields=int64_t, joined=int64_t, shift=int, earlier=int)
cpdef int64_t footprint_of(State state, int move) noexcept nogil
cdef bint is_beside_a_monk(State state, int key) noexcept nogil
