cimport cython

from ...._engine.state cimport State
from ..estimate cimport Estimate
from ..stakes cimport Stakes

cdef void weigh(Estimate estimate, State state, Stakes stakes) noexcept nogil
@cython.locals(cornered=int, waylaid=int, there=int)
cdef void weigh_ambush(Estimate estimate, State state, Stakes stakes, int player) noexcept nogil
cdef double next_award(Stakes stakes, int victims) noexcept nogil
