cimport cython

from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int PHASE, NEW
cdef int WIDTH_OF_LAKE
cdef int BERTHS

@cython.locals(row=int)
cdef int row_of(State state, int lake) noexcept nogil
cdef int number(State state, int move, Starts starts) noexcept nogil
cdef void write(State state, Starts starts, short* out) noexcept nogil
cdef void describe(State state, int move, Describer describer, Starts starts, short* out) noexcept nogil
