cimport cython
from libc.stdint cimport uint64_t

from ..._engine cimport codes as c
from ..._engine.base_game cimport BaseGame
from ..._engine.moves cimport Moves
from ..._engine.state cimport State
from . cimport codes as t

cdef uint64_t mixed(uint64_t key, uint64_t more) noexcept nogil

@cython.final
cdef class History:
    cdef uint64_t search
    cdef uint64_t[t.HISTORY_SLOTS] known
    cdef double[t.HISTORY_SLOTS] gain
    cdef double[t.PLACEMENTS_RETRIED] best_gain
    cdef uint64_t[c.MAX_OPENINGS] held, met
    cdef uint64_t[c.MAX_MOVES] key

    cdef void forget(self) noexcept nogil
    @cython.locals(key=uint64_t, slot=Py_ssize_t, hand=int, kept=int, index=int)
    cdef void prune(self, State state, Moves moves) noexcept nogil
    @cython.locals(slot=Py_ssize_t)
    cdef inline void note(self, int index, double gain) noexcept nogil
    cdef inline void rank_gain(self, double gain) noexcept nogil
    @cython.locals(held=uint64_t, met=uint64_t, is_line=int, opening=Py_ssize_t)
    cdef void look_at_openings(self, BaseGame base) noexcept nogil
    cdef inline uint64_t surroundings(self, BaseGame base, int cell) noexcept nogil
