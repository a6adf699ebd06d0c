cimport cython

from ..._engine cimport codes as c
from ..._engine.expansions.dragon cimport Walk
from ..._engine.state cimport State
from . cimport codes as t

cdef double WORTH_OF_A_HELPER, WORTH_OF_COMING_HOME

@cython.final
cdef class Hunt:
    cdef Walk walk
    cdef int count
    cdef int[c.MAX_TILES] prey_on
    cdef int[t.MAX_PREY] x, y, owner
    cdef double[t.MAX_PREY] loss
    cdef int[4 * (c.DRAGON_STEPS + 1)] steps
    cdef int[c.DRAGON_STEPS + 1] best_step

    cdef int quick_choice(self, State state) noexcept nogil
    cdef void find_prey(self, State state) noexcept nogil
    @cython.locals(best=int, meal=int)
    cdef int best_meal(self, State state, int walker) noexcept nogil
    cdef inline bint smells_prey(self, int key, int steps_left) noexcept nogil
    cdef inline double gain(self, int meal, int walker, int players) noexcept nogil
