cimport cython

from .base_game cimport BaseGame
from .moves cimport Moves
from .rng cimport Rng
from .state cimport State

cdef int objection_to_draw(BaseGame base, int tile_type) noexcept nogil
@cython.locals(copies=int)
cdef int weight(BaseGame base, int move) noexcept nogil
@cython.locals(total=int)
cdef int total_weight(BaseGame base, Moves moves) noexcept nogil
@cython.locals(ticket=int, index=int)
cdef int pick(BaseGame base, Moves moves, Rng rng) noexcept nogil
cpdef bint holds_back_dragons(State state) noexcept nogil
cdef int objection(State state, int action, int target, int detail) noexcept nogil
cdef void list_moves(State state, Moves moves) noexcept nogil
cdef int dealt_move(State state) noexcept nogil
