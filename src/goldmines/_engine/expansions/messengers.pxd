cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..census cimport Census
from ..moves cimport Moves
from ..rng cimport Rng
from .track cimport Track

@cython.locals(dark=int)
cdef bint brings_message(Track track, int player) noexcept nogil
cdef bint concerns(BaseGame base, int message, int figure) noexcept nogil
cdef int count_followers(BaseGame base, int message) noexcept nogil
cdef int count_pennants(BaseGame base, Census census) noexcept nogil
cdef bint may_return(BaseGame base, Census census, int figure) noexcept nogil

@cython.final
cdef class Messages:
    cdef public int top, seen, extra_turns
    cdef int[c.MESSAGES] order
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Messages other) noexcept nogil
    cpdef int message_at(self, int place) noexcept nogil
    cpdef int on_top(self) noexcept nogil
    cdef void deal(self, Rng rng) noexcept nogil
    cdef void swap(self, int place, int other) noexcept nogil
    cdef int place_of(self, int message) noexcept nogil
    @cython.locals(possible=int)
    cdef inline bint may_be_next(self, int message) noexcept nogil
    cdef void turn_up(self, BaseGame base, int message) noexcept nogil
    cdef void put_under(self) noexcept nogil
    cdef void list_moves(self, BaseGame base, Census census, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, Census census, int action, int target, int detail) noexcept nogil
    cdef void owe_extra_turn(self) noexcept nogil
    cdef bint grant_extra_turn(self, BaseGame base) noexcept nogil
