cimport cython

from ...._engine.base_game cimport BaseGame
from ...._engine.state cimport State
from ..bag cimport Bag
from ..estimate cimport Estimate
from ..stakes cimport Stakes

cdef int distance(BaseGame base, int segment) noexcept nogil
@cython.locals(term=int)
cdef void weigh(Estimate estimate, State state, Stakes stakes, Bag bag) noexcept nogil
cdef void weigh_fairy(Estimate estimate, State state, Stakes stakes) noexcept nogil
