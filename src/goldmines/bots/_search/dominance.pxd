cimport cython

from ..._engine.base_game cimport BaseGame
from ..._engine.moves cimport Moves
from ..._engine.state cimport State

cdef void prune(State state, Moves moves) noexcept nogil
@cython.locals(kept=int, has_free_points=bint)
cdef void prune_figures(State state, Moves moves) noexcept nogil
cpdef list sensible_moves(State state)
cdef bint wastes_big_follower(State state, int feature) noexcept nogil
@cython.locals(open_ends=int)
cdef bint can_grow(BaseGame base, int feature) noexcept nogil
cdef bint is_barren_field(State state, int feature) noexcept nogil
cdef bint scores_for_free(State state, int feature) noexcept nogil
