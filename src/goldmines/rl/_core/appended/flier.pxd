from ...._engine.state cimport State
from ..describer cimport Describer

cdef int ROLL, LAND, FIGURE, EAST, SOUTH, DIE, WIDTH_OF_FLIGHT
cdef int FLYING_FIGURES, LANDINGS, WIDTH_OF_FIGURE

cdef int number(State state, int move, int first) noexcept nogil
cdef void write(State state, Describer describer, int first, short* out) noexcept nogil
cdef void write_landings(State state, Describer describer, int first, short* out) noexcept nogil
cdef void write_figures(State state, Describer describer, int first, short* out) noexcept nogil
