cimport cython

from .. cimport codes as c
from ..ledger cimport Sum
from ..moves cimport Moves
from ..census cimport Census
from ..base_game cimport BaseGame

cdef int worth_of_each(int nuggets) noexcept nogil
cpdef int worth(int nuggets) noexcept nogil

@cython.final
cdef class Gold:
    cdef int picker, claimed_count
    cdef int[c.MAX_PLAYERS] held
    cdef short[c.MAX_TILES] lying, claimed
    cdef signed char[c.MAX_TILES] claimants

    cdef void copy_from(self, Gold other) noexcept nogil
    cpdef int held_by(self, int player) noexcept nogil
    cpdef int lying_at(self, int tile) noexcept nogil
    cpdef int claimants_at(self, int tile) noexcept nogil
    cdef inline bint asks(self, BaseGame base, int phase) noexcept nogil
    cdef void list_moves(self, BaseGame base, int phase, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, int phase, int action, int target) noexcept nogil
    cdef void play(self, BaseGame base, int action, int target) noexcept nogil
    @cython.locals(best=int, most=int, claimants=int)
    cdef int quick_choice(self, BaseGame base, Moves takes) noexcept nogil
    cdef void lay(self, BaseGame base, int tile) noexcept nogil
    cdef int objection_to_laying(self, BaseGame base, int tile) noexcept nogil
    @cython.locals(is_legal=bint)
    cdef void list_layings(self, BaseGame base, Moves moves) noexcept nogil
    cdef int lying_on(self, Census feature) noexcept nogil
    cdef void feature_completed(self, BaseGame base, Census completed) noexcept nogil
    @cython.locals(first=int)
    cdef bint share_out(self, BaseGame base) noexcept nogil
    cdef int objection_to_taking(self, int tile) noexcept nogil
    cdef void list_takings(self, BaseGame base, Moves moves) noexcept nogil
    cdef void take(self, BaseGame base, int tile) noexcept nogil
    cdef void drop_claims(self, int tile) noexcept nogil
    cdef void final_scoring(self, BaseGame base, Sum total) noexcept nogil
    cdef void sweep_board(self, BaseGame base) noexcept nogil
    cpdef list tiles_with_gold(self, int tile_count)
