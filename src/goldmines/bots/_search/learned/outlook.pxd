cimport cython
from libc.stdint cimport int64_t

from ...._engine cimport codes as c
from ...._engine.base_game cimport BaseGame
from ...._engine.census cimport Census
from ..frontier cimport Frontier
from . cimport codes as n
from .gaps cimport Gaps
from .pairs cimport Pairs

@cython.final
cdef class Outlook:
    cdef Frontier frontier
    cdef Gaps gaps
    cdef Pairs pairs
    cdef Census census
    cdef int64_t scanned
    cdef int open_count
    cdef int[2] city_count
    cdef int[n.CITY_BITS] unfinished_city
    cdef int[c.MAX_OPENINGS] met_count
    cdef int[c.MAX_OPENINGS * c.PORTS] met
    cdef int[c.PORTS] met_port
    cdef int64_t[c.MAX_SEGMENTS] begun_in, counted_in
    cdef int[c.MAX_SEGMENTS] open, last_opening, place, complete_bits, unfinished_bits
    cdef short[c.MAX_SEGMENTS * n.FACTS] facts

    cdef inline int fact(self, Py_ssize_t feature, Py_ssize_t which) noexcept nogil
    cdef void follow_frontier(self, BaseGame base) noexcept nogil
    @cython.locals(count=int, kept=int, feature=int, one=int, other=int, index=int)
    cdef inline void visit(self, BaseGame base, Py_ssize_t opening) noexcept nogil
    cdef inline void begin(self, Py_ssize_t feature) noexcept nogil
    cdef inline int closers(self, int opening, int kind) noexcept nogil
    cdef inline int ease(self, int opening, int kind) noexcept nogil
    cdef inline void note_gap(self, Py_ssize_t feature, int opening, int kind) noexcept nogil
    cdef inline void scale(self, Py_ssize_t at, int chance) noexcept nogil
    cdef inline void note_field_gap(self, Py_ssize_t feature, int opening, int refused) noexcept nogil
    cdef inline void find_join(self, BaseGame base, Py_ssize_t opening, int one, int other) noexcept nogil
    @cython.locals(nearness=int)
    cdef inline void find_near_pairs(self, BaseGame base, Py_ssize_t opening, Py_ssize_t other) noexcept nogil
    cdef inline void look_at(self, BaseGame base, int feature) noexcept nogil
    cdef void scan_block(self, BaseGame base, int monastery) noexcept nogil
    cdef void count_cities(self, BaseGame base, int field) noexcept nogil
    cdef inline int bit_of(self, int city, bint is_unfinished) noexcept nogil
