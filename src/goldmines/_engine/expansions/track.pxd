cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame

@cython.final
cdef class Track:
    cdef public int stage, moved
    cdef int decider, owing, award_count
    cdef unsigned int[c.MAX_PLAYERS * c.MARKERS] points  # Their remainders are quicker so.
    cdef int[c.MAX_PLAYERS] owed, set_off
    cdef int[c.MAX_AWARDS] award
    cdef signed char[c.MAX_AWARDS] awarded_to
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Track other) noexcept nogil
    cpdef int points_on(self, int player, int marker) noexcept nogil
    cdef int space_of(self, int player, int marker) noexcept nogil
    cpdef int owed_to(self, int player) noexcept nogil
    cdef int count_to_rob(self) noexcept nogil
    cpdef list awards_to(self, int player)
    cpdef int start_of(self, int player) noexcept nogil
    cdef void add_award(self, int player, int points) noexcept nogil
    cdef void owe(self, int player, int points) noexcept nogil
    cdef bint are_apart(self, int player) noexcept nogil
    @cython.locals(start=cython.uint)
    cdef void advance(self, BaseGame base, int player, int marker) noexcept nogil
    cdef void end_payout(self) noexcept nogil
