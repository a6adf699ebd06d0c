cimport cython

from ...._engine.state cimport State
from ..estimate cimport Estimate
from ..stakes cimport Stakes

@cython.locals(players=int, terms=int)
cdef void weigh(Estimate estimate, State state, Stakes stakes) noexcept nogil
@cython.locals(longest=int)
cdef int longest_dead_end(State state, int lake) noexcept nogil
@cython.locals(is_new=bint)
cdef bint may_rejoin(State state, int feature) noexcept nogil
