cimport cython

from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int PUTTING, ROBBING, LOOT
cdef int OUT, SPACE, WIDTH_OF_ROBBER
cdef int MARKERS_THERE, ROBBERS_THERE, WIDTH_OF_SPACE
cdef int POINTS, PLAYER, MOVED, SET_OFF, WIDTH_OF_AWARD
cdef int FOLLOWERS_A_PLAYER

cdef int number(State state, int move, Starts starts) noexcept nogil
cdef void write(State state, Describer describer, Starts starts, short* out) noexcept nogil
@cython.locals(spaces=int)
cdef void write_player(State state, int player, Describer describer, Starts starts, short* out) noexcept nogil
cdef void write_awards(State state, Describer describer, int first, short* out) noexcept nogil
