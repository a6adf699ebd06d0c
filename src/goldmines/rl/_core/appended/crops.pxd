from ...._engine.state cimport State
from ..starts cimport Starts

cdef int CHOOSING, ADDING, REMOVING, KIND

cdef int number(int move, Starts starts) noexcept nogil
cdef void write(State state, Starts starts, short* out) noexcept nogil
