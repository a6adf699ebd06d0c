cimport cython

from ...._engine.moves cimport Moves
from ...._engine.state cimport State
from ..bag cimport Bag
from ..estimate cimport Estimate
from ..stakes cimport Stakes

cdef double COST_OF_ADDING

cdef void weigh(Estimate estimate, State state, Stakes stakes, Bag bag) noexcept nogil
cdef void weigh_circles(Estimate estimate, State state, Stakes stakes, int kind, double pressure) noexcept nogil
@cython.locals(best=int)
cdef int quick_choice(State state, Moves moves) noexcept nogil
cdef double gain_of(State state, int move) noexcept nogil
