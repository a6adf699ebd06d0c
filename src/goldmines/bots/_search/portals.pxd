cimport cython

from ..._engine.moves cimport Moves
from ..._engine.state cimport State
from . cimport codes as t
from .evaluator cimport Evaluator

@cython.locals(is_early=bint)
cdef bint is_in_hand(State state) noexcept nogil
@cython.locals(safest=int, farthest=int, segment=int, is_new=bint)
cdef int safest_segment(State state, int feature) noexcept nogil

@cython.final
cdef class Portals:
    cdef Evaluator evaluator
    cdef State trial
    cdef int[t.MAX_ARRIVALS] segment
    cdef double[t.MAX_ARRIVALS] worth

    cdef void shortlist(self, State state) noexcept nogil
    cdef void try_feature(self, State state, int feature) noexcept nogil
    cdef double worth_with(self, State state, int figure, int segment) noexcept nogil
    cdef void consider(self, int segment, double worth) noexcept nogil
    @cython.locals(kept=int, move=int)
    cdef void prune(self, State state, Moves moves) noexcept nogil
    cdef bint allows(self, State state, int move) noexcept nogil
