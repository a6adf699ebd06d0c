from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int TILE, FIGURE, OWNER, SPOT, WIDTH_OF_FIGURE
cdef int FIGURES_A_PLAYER
cdef int ADD_FOLLOWER, ADD_BIG, REMOVE, FAIRY, PRINCESS, ACTIONS_A_POST

cdef int figure_of(State state, int move) noexcept nogil
cdef int number(State state, int move, Starts starts) noexcept nogil
cdef void write(State state, Describer describer, Starts starts, short* out) noexcept nogil
cdef void describe(State state, int move, Describer describer, Starts starts, short* out) noexcept nogil
