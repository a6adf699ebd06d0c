from ..base_game cimport BaseGame
from ..moves cimport Moves

cdef void set_up(BaseGame base) noexcept nogil
cdef int objection(BaseGame base, int segment) noexcept nogil
cdef int post(BaseGame base) noexcept nogil
cdef int objection_to_recall(BaseGame base) noexcept nogil
cdef void list_moves(BaseGame base, Moves moves) noexcept nogil
cdef void play(BaseGame base) noexcept nogil
