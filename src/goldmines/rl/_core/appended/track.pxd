from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int MARKER, MESSENGER, OWED, WIDTH_OF_TRACK

cdef void write(State state, Describer describer, Starts starts, short* out) noexcept nogil
