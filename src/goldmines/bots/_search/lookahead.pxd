cimport cython
from libc.stdint cimport int64_t, uint64_t

from ..._engine cimport codes as c
from ..._engine.moves cimport Moves
from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from . cimport codes as t
from .evaluator cimport Evaluator
from .hunt cimport Hunt
from .learned.correction cimport Correction
from .portals cimport Portals

cdef double WORTH_OF_WINNING, VARIANCE_A_TILE, WEIGHT_OF_LEAD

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
    cdef bint has_network
    cdef public bint plays_for_points
    cdef double worth_of_winning
    cdef public double rivalry
    cdef public int ignored_rules
    cdef Hunt hunt
    cdef Portals portals
    cdef bint has_portal
    cdef readonly int64_t simulations, evaluations
    cdef Rng rng
    cdef State root, line, fork
    cdef Ply first_ply
    cdef Moves moves, outcomes
    cdef int player, mover, keep, kept
    cdef int[t.MAX_PLIES] path
    cdef int[t.MAX_PLIES * t.MAX_CANDIDATES] best_plan
    cdef int[t.MAX_CANDIDATES] best_length
    cdef double[t.MAX_CANDIDATES] best_value
    cdef double[c.MAX_PLAYERS] mean_worth, mean_chance

    cdef double value(self, State state, int player) noexcept nogil
    cdef void rank(self, State state, int keep) noexcept nogil
    cdef double try_moves(self, State state, Ply ply, bint is_planning) noexcept nogil
    @cython.locals(is_outdated=bint)
    cdef inline void make_move(self, State state, int move) noexcept nogil
    cdef int quick_choice(self, State state) noexcept nogil
    cdef inline bint branches(self, State state, Ply ply) noexcept nogil
    cdef double value_of_rest(self, State state, Ply ply) noexcept nogil
    cdef double try_outcomes(self, State state, Ply ply) noexcept nogil
    cdef void consider(self, double value, int length) noexcept nogil
    cdef void finish_turn(self) noexcept nogil
    cdef double play_on(self, int turns) noexcept nogil
    cdef double play_on_from_each_outcome(self, int turns) noexcept nogil
    cpdef list candidates(self, State state, int keep, uint64_t seed)
    cdef double value_afresh(self, State state, int player) noexcept nogil
    cpdef tuple assess(self, State state)
    cpdef tuple found(self, int players)
    cdef list plan_at(self, int place)
    cpdef double sample(self, list plan, uint64_t seed, int cut, int turns, int recut=*)
