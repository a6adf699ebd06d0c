cimport cython

from .. cimport codes as c
from ..ledger cimport Sum
from ..moves cimport Moves
from ..survey cimport Survey
from ..table cimport Table

cdef int worth_of_each(int nuggets) noexcept nogil
cpdef int worth(int nuggets) noexcept nogil

@cython.final
cdef class Gold:
    cdef int picker, claimed_count
    cdef int[c.MAX_PLAYERS] held
    cdef short[c.MAX_TILES] lying, claimed
    cdef signed char[c.MAX_TILES] claimants

    cdef void load(self, Gold other) noexcept nogil
    cdef void lay(self, Table table, int tile) noexcept nogil
    cdef int objection_to_laying(self, Table table, int tile) noexcept nogil
    @cython.locals(is_legal=bint)
    cdef void list_layings(self, Table table, Moves moves) noexcept nogil
    cdef int lying_on(self, Survey feature) noexcept nogil
    cdef void claim(self, Table table, Survey completed) noexcept nogil
    @cython.locals(first=int)
    cdef bint share_out(self, Table table) noexcept nogil
    cdef int objection_to_taking(self, int tile) noexcept nogil
    cdef void list_takings(self, Table table, Moves moves) noexcept nogil
    cdef void take(self, Table table, int tile) noexcept nogil
    cdef void drop_claims(self, int tile) noexcept nogil
    cdef void final_scoring(self, Table table, Sum total) noexcept nogil
    cdef void sweep_board(self, Table table) noexcept nogil
