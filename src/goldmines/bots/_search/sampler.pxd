cimport cython
from libc.stdint cimport uint64_t

from ..._engine cimport codes as c
from ..._engine.moves cimport Moves
from ..._engine.state cimport State
from . cimport codes as t
from .lookahead cimport Lookahead

@cython.final
cdef class Sampler:
    cdef readonly Lookahead lookahead
    cdef public double blend
    cdef State line, fork
    cdef Moves moves, outcomes
    cdef int count
    cdef int[t.MAX_PLANS * t.MAX_PLIES] plan
    cdef int[t.MAX_PLANS] length
    cdef double[t.MAX_PLANS] value
    cdef double[t.MAX_PLANS * c.MAX_PLAYERS] worth, chance

    @cython.locals(place=int)
    cpdef list sample(self, list plans, uint64_t seed, int cut, int turns, int first=*)
    @cython.locals(at=int, first=int, last=int)
    cpdef tuple found(self, int place)
    @cython.locals(place=int, step=int, at=int)
    cdef load(self, list plans)
    cdef void deal(self, int place, uint64_t seed, int cut, int first) noexcept nogil
    cdef void play_on_from_each_outcome(self, int place, int turns) noexcept nogil
    cdef void play_on(self, int place, int turns, double weight) noexcept nogil
    cdef void finish_turn(self) noexcept nogil
    cdef void add_line(self, int place, double weight) noexcept nogil
