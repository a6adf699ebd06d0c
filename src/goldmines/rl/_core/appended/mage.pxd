from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int PHASE, LATE, FIRST_PIECE
cdef int ON_BOARD, TILE, SPOT, WIDTH_OF_PIECE

cdef int row_of(State state, int move) noexcept nogil
cdef int number(State state, int move, Starts starts) noexcept nogil
cdef void write(State state, Starts starts, short* out) noexcept nogil
cdef void describe(State state, int move, Describer describer, Starts starts, short* out) noexcept nogil
