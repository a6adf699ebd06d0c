cimport cython
from libc.stdint cimport int64_t, uint64_t

from ..._engine.moves cimport Moves
from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from . cimport codes as t
from .judge cimport Judge

cdef double WORTH_OF_WINNING, VARIANCE_A_TILE

cdef double squashed(double lead, double variance) noexcept nogil

@cython.final
cdef class Lookahead:
    cdef Judge judge
    cdef double rivalry
    cdef readonly int64_t simulations
    cdef Rng rng
    cdef State root, line, leaf, after_tile, after_gold
    cdef Moves tile_moves, gold_moves, last_moves, take_moves
    cdef int player, mover, keep, kept
    cdef int[3] path
    cdef int[3 * t.MAX_CANDIDATES] best_path
    cdef double[t.MAX_CANDIDATES] best_value

    cdef double value(self, State state, int player) noexcept nogil
    cdef void rank(self, State state, int keep) noexcept nogil
    cdef void try_gold(self, State state) noexcept nogil
    cdef void try_last_moves(self, State state) noexcept nogil
    cdef void finish_turn(self, State state, int move) noexcept nogil
    cdef void consider(self, double value) noexcept nogil
    cdef void play_turn(self, int tile, int gold, int last) noexcept nogil
    cdef void play_on(self, int turns) noexcept nogil
    cpdef list candidates(self, State state, int keep, uint64_t seed)
    cpdef double sample(self, int tile, int gold, int last, uint64_t seed, int cut, int turns, int recut=*)
