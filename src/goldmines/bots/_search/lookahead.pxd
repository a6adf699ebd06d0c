cimport cython
from libc.stdint cimport int64_t, uint64_t

from ..._engine.moves cimport Moves
from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from . cimport codes as t
from .evaluator cimport Evaluator
from .history cimport History
from .hunt cimport Hunt
from .learned.correction cimport Correction
from .portals cimport Portals

cdef double WORTH_OF_WINNING, WEIGHT_OF_LEAD

cdef double squashed(double lead, double variance) noexcept nogil

cdef bint outdates_frontier(int phase, int move) noexcept nogil

@cython.final
cdef class Ply:
    cdef int depth
    cdef State state
    cdef Moves moves
    cdef Ply next

@cython.final
cdef class Lookahead:
    cdef Evaluator evaluator
    cdef readonly Correction correction
    cdef bint has_network, is_rough
    cdef public bint plays_for_points
    cdef double worth_of_winning
    cdef public double rivalry
    cdef public int ignored_rules
    cdef History history
    cdef Hunt hunt
    cdef Portals portals
    cdef bint has_portal
    cdef readonly int64_t simulations, evaluations
    cdef Rng rng
    cdef State root
    cdef Ply first_ply
    cdef Moves moves
    cdef int player, mover, keep, kept
    cdef int[t.MAX_PLIES] path
    cdef int[t.MAX_PLIES * t.MAX_PLANS] best_plan
    cdef int[t.MAX_PLANS] best_length
    cdef double[t.MAX_PLANS] best_value

    cdef double value(self, State state, int player) noexcept nogil
    cdef void rank(self, State state, int keep) noexcept nogil
    @cython.locals(is_remembered=bint)
    cdef double try_moves(self, State state, Ply ply, bint is_planning) noexcept nogil
    @cython.locals(is_outdated=bint)
    cdef inline void make_move(self, State state, int move) noexcept nogil
    cdef int quick_choice(self, State state) noexcept nogil
    cdef inline bint branches(self, State state, Ply ply) noexcept nogil
    cdef double value_of_rest(self, State state, Ply ply) noexcept nogil
    cdef double try_outcomes(self, State state, Ply ply) noexcept nogil
    cdef void consider(self, double value, int length) noexcept nogil
    @cython.locals(best=int, best_value=double)
    cdef int best_quickly(self, State state) noexcept nogil
    cdef double value_of_plan(self, State state, int* moves, int first, int length) noexcept nogil
    cpdef void begin(self, State state, uint64_t seed) noexcept
    cpdef list candidates(self, State state, int keep, uint64_t seed)
    cdef list plan_at(self, int place)
    cpdef tuple assess(self, State state)
