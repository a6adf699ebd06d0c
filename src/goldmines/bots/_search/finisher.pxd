cimport cython

from ..._engine cimport codes as c
from ..._engine.moves cimport Moves
from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from .bag cimport Bag

@cython.final
cdef class Finisher:
    cdef State root, line, trial
    cdef int segment, builders, gap_count, wanted_count
    cdef double work_left
    cdef Bag bag
    cdef Rng rng
    cdef Moves moves
    cdef int[c.MAX_OPENINGS] gap, wanted

    @cython.locals(finished=int, _=int)
    cpdef double chance(self, int deals)
    cdef bint deal(self) noexcept nogil
    cdef void offer(self, int tile_type, int player) noexcept nogil
    cdef void continue_river(self, int tile_type) noexcept nogil
    @cython.locals(best_opening=int, best_shape=int)
    cdef void lay_if_it_helps(self, int tile_type) noexcept nogil
    cdef void lay(self, int opening, int shape) noexcept nogil
    cdef void look_at_line(self) noexcept nogil
    @cython.locals(question=int)
    cdef double work_in(self, State state) noexcept nogil
    @cython.locals(out_of_reach=int)
    cdef int find_gaps_in_block(self, State state) noexcept nogil
    cdef void find_open_ends(self, State state) noexcept nogil
    cdef void note_gap(self, int opening) noexcept nogil
