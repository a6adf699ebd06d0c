cimport cython
from libc.stdint cimport int64_t, uint64_t

from ...._engine cimport codes as c
from ...._engine.base_game cimport BaseGame
from ..bag cimport Bag
from ..frontier cimport Frontier
from . cimport codes as n

cdef int demanding(int refused, int side, int edge) noexcept nogil
cdef int side_with(int refused, int edge) noexcept nogil
cdef int draws_for(int seat, int tiles_left, int players) noexcept nogil

@cython.final
cdef class Gaps:
    cdef Frontier frontier
    cdef Bag bag
    cdef int64_t filling
    cdef short[c.MAX_DECK + 1] ever, soon, next
    cdef short[c.MAX_PLAYERS * n.FEW_TILES] in_seat
    cdef short[c.MAX_OPENINGS * 4] neighbour
    cdef short[c.MAX_OPENINGS * n.GAP_FACTS] facts
    cdef uint64_t[n.GAP_MEMO_SLOTS] asked
    cdef short[n.GAP_MEMO_SLOTS * n.GAP_FACTS] answer

    cdef inline int fact(self, Py_ssize_t opening, Py_ssize_t which) noexcept nogil
    cdef inline int odds_in_seat(self, int seat, int count) noexcept nogil
    cdef void scan(self, BaseGame base) noexcept nogil
    cdef void count_tiles(self, int players) noexcept nogil
    @cython.locals(around=uint64_t, asked=uint64_t, slot=Py_ssize_t, other=int)
    cdef inline void look_round(self, BaseGame base, Py_ssize_t opening) noexcept nogil
    cdef void work_out(self, BaseGame base, Py_ssize_t opening, Py_ssize_t at) noexcept nogil
    cdef inline void add_threat(self, int refused, int next_door, int side, int edge, Py_ssize_t at) noexcept nogil
