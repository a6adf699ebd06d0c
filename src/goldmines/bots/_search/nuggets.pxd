cimport cython

from ..._engine.moves cimport Moves
from ..._engine.state cimport State

@cython.locals(best=int, most=int, claimants=int)
cpdef int most_contested(State state, Moves takes) noexcept nogil
@cython.locals(count=int)
cdef int count_players(int players) noexcept nogil
cpdef list in_reach(State state)
