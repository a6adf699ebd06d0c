from ...._engine.state cimport State
from ..starts cimport Starts

cdef int ADVANCING, REVEALING, ANSWERING, READING, WORTH, EXTRA_TURNS, MOVED
cdef int ACT, SEAL, ACTIONS

cdef int number(int move, Starts starts) noexcept nogil
cdef void write(State state, Starts starts, short* out) noexcept nogil
