cimport cython
from libc.stdint cimport int64_t

from ..._engine cimport codes as c
from ..._engine.base_game cimport BaseGame
from . cimport codes as t
from .bag cimport Bag

@cython.final
cdef class Frontier:
    cdef Bag bag
    cdef int64_t visit, first_visit
    cdef int held_count, join_count
    cdef double[c.MAX_DECK + 1] ever, soon
    cdef int64_t[c.MAX_SEGMENTS] seen, on_last_tile
    cdef short[c.MAX_SEGMENTS] cells, closers
    cdef double[c.MAX_SEGMENTS * t.CHANCES] chance
    cdef int[c.PORTS] held, held_port
    cdef int[t.MAX_JOINS] join_first, join_second, join_tiles

    cdef void count_tiles(self, BaseGame base) noexcept nogil
    cdef void scan(self, BaseGame base) noexcept nogil
    @cython.locals(is_city=bint)
    cdef inline void look_across(self, BaseGame base, int opening, int port) noexcept nogil
    cdef inline bint meet(self, BaseGame base, int feature, int port) noexcept nogil
    @cython.locals(is_open_to_a_figure=bint)
    cdef inline bint may_be_held(self, BaseGame base, int feature) noexcept nogil
    cdef inline bint chances_matter(self, BaseGame base, int feature) noexcept nogil
    cdef inline void begin(self, int feature) noexcept nogil
    @cython.locals(closing=int)
    cdef inline void needs(self, int feature, int refused, int question) noexcept nogil
    cdef void scan_block(self, BaseGame base, int monastery) noexcept nogil
    cdef int open_cells(self, int feature) noexcept nogil
    cdef void find_joins(self, BaseGame base, int refused) noexcept nogil
    cdef void add_join(self, int one, int other, int joiners) noexcept nogil
