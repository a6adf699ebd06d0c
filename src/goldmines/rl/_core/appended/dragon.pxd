from ...._engine.state cimport State
from ..describer cimport Describer
from ..starts cimport Starts

cdef int PHASE, STEPS_LEFT, FAIRY_FIGURE, FAIRY_OWNER, FAIRY_SPOT
cdef int DRAGON_HERE, FAIRY_HERE, WALKED, WIDTH_OF_TRAIL
cdef int TILE, OWN, RIVAL, WIDTH_OF_STEP
cdef int WIDTH_OF_ARRIVAL

cdef int side_of(State state, int step) noexcept nogil
cdef int row_of(State state, int arrival) noexcept nogil
cdef int number(State state, int move, Starts starts) noexcept nogil
cdef void write(State state, Describer describer, Starts starts, short* out) noexcept nogil
cdef void describe_step(State state, int move, Describer describer, Starts starts, short* out) noexcept nogil
cdef void describe_arrival(State state, int move, Describer describer, Starts starts, short* out) noexcept nogil
