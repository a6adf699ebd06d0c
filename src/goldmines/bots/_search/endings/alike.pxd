from ...._engine.moves cimport Moves
from ...._engine.state cimport State

cdef void list_distinct(State state, Moves moves) noexcept nogil
cdef bint is_too_late_for_gold(State state) noexcept nogil
