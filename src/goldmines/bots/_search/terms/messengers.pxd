cimport cython

from ...._engine.state cimport State
from ..estimate cimport Estimate
from ..stakes cimport Stakes

cdef double WORTH_OF_A_MESSAGE

@cython.locals(player=int)
cdef void weigh(Estimate estimate, State state, Stakes stakes) noexcept nogil
@cython.locals(is_of_kind=bint)
cdef void weigh_least(Estimate estimate, State state, Stakes stakes, int player, int kind, int message) noexcept nogil
cdef double nearness(State state, int message) noexcept nogil
@cython.locals(is_messenger=bint)
cdef int quick_advance(State state) noexcept nogil
@cython.locals(worth=double)
cdef double worth_of_moving(State state, int marker) noexcept nogil
