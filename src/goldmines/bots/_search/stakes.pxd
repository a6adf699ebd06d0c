cimport cython

from ..._engine cimport codes as c
from ..._engine.base_game cimport BaseGame
from ..._engine.state cimport State

cdef int swing(BaseGame base, int feature, int player, int strength) noexcept nogil
cdef int strength_on(BaseGame base, int feature, int player) noexcept nogil
cdef int share_of(BaseGame base, int figure) noexcept nogil
cdef double rough_stake(State state, int feature) noexcept nogil
cdef double rough_loss(State state, int figure) noexcept nogil

@cython.final
cdef class Stakes:
    cdef int count
    cdef int[c.MAX_FIGURES] held
    cdef short[c.MAX_SEGMENTS] owners
    cdef double[c.MAX_SEGMENTS] points, soon

    cdef void note(self, int feature, int owners, double points, double soon) noexcept nogil
    cdef double loss(self, BaseGame base, int figure) noexcept nogil
