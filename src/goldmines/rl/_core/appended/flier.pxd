from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int ROLL, LAND, FIGURE, EAST, SOUTH, DIE

cdef int number(State state, int move, Starts starts) noexcept nogil
cdef void write(State state, Describer describer, Starts starts, short* out) noexcept nogil
cdef void write_landings(State state, Describer describer, int first, short* out) noexcept nogil
