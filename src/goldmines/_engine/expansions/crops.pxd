cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..census cimport Census
from ..moves cimport Moves

cpdef int circle_on(int tile_type) noexcept nogil
cdef bint is_concerned(BaseGame base, int figure, int player) noexcept nogil

@cython.final
cdef class Crops:
    cdef readonly int phase, actor, players_left
    cdef int count
    cdef short[c.SUPPLY_SLOTS] concerned
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Crops other) noexcept nogil
    cdef bint asks(self, BaseGame base) noexcept nogil
    cdef void pass_on(self, BaseGame base) noexcept nogil
    cdef bint holds(self, BaseGame base, int kind) noexcept nogil
    cdef bint can_act(self, BaseGame base) noexcept nogil
    cdef void list_moves(self, BaseGame base, int phase, Moves moves) noexcept nogil
    cdef void list_additions(self, BaseGame base, int segment, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, int phase, int action, int target, int detail) noexcept nogil
    cdef int objection_to_adding(self, BaseGame base, int action, int target, int spot) noexcept nogil
    cdef void play(self, BaseGame base, int action, int target, int detail) noexcept nogil
    cdef int quick_removal(self, BaseGame base, Census census, Moves moves) noexcept nogil
