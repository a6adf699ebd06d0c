cimport cython

from ..._engine cimport codes as c
from ..._engine.state cimport State
from ..._engine.census cimport Census
from . cimport codes as t
from .estimate cimport Estimate
from .frontier cimport Frontier
from .prospects cimport Prospects
from .stakes cimport Stakes

cdef double[8] SCARCITY

cpdef int stage_of(int tiles_left, int players) noexcept nogil
cdef bint has_later_terms(State state) noexcept nogil

@cython.final
cdef class Evaluator:
    cdef bint sees_gold, sees_joins
    cdef Estimate estimate
    cdef Frontier frontier
    cdef Census census
    cdef Prospects prospects
    cdef Stakes stakes
    cdef Py_ssize_t slots
    cdef int[c.MAX_FIGURES] feature, owners
    cdef short[c.MAX_SEGMENTS] slot_of
    cdef double[c.MAX_FIGURES] stake
    cdef short[c.MAX_FIGURES * c.MAX_PLAYERS] strength, followers

    cdef void count_tiles(self, State state) noexcept nogil
    cdef void evaluate(self, State state) noexcept nogil
    cdef void weigh_holdings(self, State state) noexcept nogil
    cdef void note_stakes(self, State state) noexcept nogil
    cdef void weigh_later_expansions(self, State state) noexcept nogil
    @cython.locals(slot=int, seat=int)
    cdef void gather_figures(self, State state) noexcept nogil
    cdef double scarcity(self, State state, int player) noexcept nogil
    cdef void weigh_feature(self, State state, int slot) noexcept nogil
    cdef bint leads_safely(self, State state, int slot, int player) noexcept nogil
    cdef void weigh_prospects(self, State state, int slot) noexcept nogil
    cdef inline void add_prospects(self, State state, Py_ssize_t player, Py_ssize_t feature) noexcept nogil
    cdef void weigh_field(self, State state, int slot) noexcept nogil
    @cython.locals(terms=int)
    cdef inline void add_unfinished_cities(self, State state, int player) noexcept nogil
    @cython.locals(most=int, terms=int)
    cdef void weigh_join(self, State state, int join) noexcept nogil
    cdef int joined_strength(self, int one, int other, int player) noexcept nogil
    cdef void weigh_hands(self, State state) noexcept nogil
    cpdef tuple explain(self, State state)
