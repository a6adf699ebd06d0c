cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..census cimport Census
from ..moves cimport Moves

cdef bint has_hat(BaseGame base) noexcept nogil

@cython.final
cdef class Magic:
    cdef int[2] segment
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Magic other) noexcept nogil
    cpdef int segment_of(self, int piece) noexcept nogil
    cdef int feature_of(self, BaseGame base, int piece) noexcept nogil
    cdef inline bint are_together(self, BaseGame base) noexcept nogil
    cdef bint asks(self, BaseGame base) noexcept nogil
    cdef int objection_to_place(self, BaseGame base, int segment) noexcept nogil
    cdef bint has_a_place(self, BaseGame base) noexcept nogil
    cdef void list_moves(self, BaseGame base, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, int action, int target, int detail) noexcept nogil
    cdef void play(self, BaseGame base, int action, int target, int detail) noexcept nogil
    cdef void put(self, BaseGame base, int piece, int segment) noexcept nogil
    @cython.locals(best=int, most=int, gain=int)
    cdef int quick_choice(self, BaseGame base, Census census, Moves moves) noexcept nogil
    cdef void take_off(self, BaseGame base, int piece, int player, int cause) noexcept nogil
    cdef void leave_completed(self, BaseGame base) noexcept nogil
    cdef void be_eaten_on(self, BaseGame base, int tile) noexcept nogil
    cdef void add_terms(self, BaseGame base, Census census) noexcept nogil
