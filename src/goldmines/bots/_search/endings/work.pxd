cimport cython
from libc.stdint cimport int64_t

from ...._engine cimport codes as c
from ...._engine.moves cimport Moves
from ...._engine.state cimport State
from . cimport codes as e

@cython.final
cdef class Level:
    cdef int rules, footprint_count
    cdef bint has_next
    cdef State state
    cdef Moves moves
    cdef Level next
    cdef int[c.MAX_MOVES] priority
    cdef int64_t[e.MAX_FOOTPRINTS] footprint
    cdef double[e.MAX_OUTCOMES] odds, at_least
    cdef double[c.MAX_PLAYERS] win, lead

    cdef void deepen(self) noexcept with gil
    cdef void list_outcomes(self, State state) noexcept nogil
    @cython.locals(previous=int)
    cdef void list_draws(self, State state) noexcept nogil

@cython.final
cdef class Work:
    cdef double deadline, most_simulations
    cdef readonly int64_t simulations
    cdef public bint has_ended
    cdef int until_check
    cdef State root, line
    cdef Level first

    cdef follow(self, list plan)
    cdef inline void play(self, State state, int move) noexcept nogil
    cdef inline void branch(self, State state, Level level, int move) noexcept nogil

cpdef int undrawn_count(State state) noexcept nogil
@cython.locals(strongest=int, rivals=int)
cdef int lead_of(State state, int player) noexcept nogil
