cimport cython
from libc.stdint cimport int64_t

from . cimport codes as n

@cython.final
cdef class Pairs:
    cdef int count
    cdef int64_t stamp
    cdef int64_t[n.PAIR_SLOTS] in_slot
    cdef int[n.MAX_PAIRS + 1] first, second, joiners, openings, opening, most, nearness

    cdef inline void add_join(self, int one, int other, int opening, int joiners) noexcept nogil
    cdef inline void add_nearness(self, int one, int other, int nearness) noexcept nogil
    @cython.locals(slot=int, pair=int)
    cdef int find(self, int first, int second) noexcept nogil
    cdef void clear(self) noexcept nogil
