cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..moves cimport Moves

cdef bint has_machine(BaseGame base) noexcept nogil
@cython.locals(side=int)
cpdef int heading(int shape) noexcept nogil
cdef int key_ahead(BaseGame base, int cells) noexcept nogil
@cython.locals(is_follower=bint)
cdef int objection_to_flying(BaseGame base, int figure) noexcept nogil
cdef int objection_to_landing(BaseGame base, int figure, int segment) noexcept nogil

@cython.final
cdef class Flier:
    cdef public int figure
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Flier other) noexcept nogil
    cdef bint asks(self, BaseGame base, int phase) noexcept nogil
    @cython.locals(found=int)
    cdef int landings(self, BaseGame base) noexcept nogil
    cdef void list_moves(self, BaseGame base, int phase, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, int phase, int action, int target, int detail) noexcept nogil
    cdef void play(self, BaseGame base, int action, int target, int detail) noexcept nogil
