cimport cython

from .. cimport codes as c
from ..ledger cimport Sum
from ..census cimport Census
from ..base_game cimport BaseGame

cdef int POINTS_FOR_MOST_GOODS

cdef void set_up(BaseGame base) noexcept nogil
cdef int objection_to_builder(BaseGame base, int segment) noexcept nogil
cdef int objection_to_pig(BaseGame base, int segment) noexcept nogil
cdef int objection_to_joining(BaseGame base, int segment) noexcept nogil
cdef void add_terms(BaseGame base, Census census, int player) noexcept nogil

@cython.final
cdef class Traders:
    cdef public bint in_extra_turn, builder_extended
    cdef int[c.GOODS * c.MAX_PLAYERS] goods
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Traders other) noexcept nogil
    cdef void tile_placed(self, BaseGame base) noexcept nogil
    cdef bint grant_extra_turn(self, BaseGame base) noexcept nogil
    cdef void feature_completed(self, BaseGame base, int completed) noexcept nogil
    cdef void final_scoring(self, BaseGame base, Sum total) noexcept nogil
    cpdef int held_by(self, int player, int good) noexcept nogil
