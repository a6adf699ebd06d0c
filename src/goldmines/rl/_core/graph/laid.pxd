cimport cython

from ...._engine.state cimport State
from .draft cimport Draft

cdef write(Draft draft, State state)
cdef int sides_of(int berth) noexcept nogil
cdef write_tile(Draft draft, State state, int tile)
@cython.locals(shown=int)
cdef write_segment(Draft draft, State state, int tile, int segment)
cdef write_feature(Draft draft, State state, int feature)
@cython.locals(column=int, most=int)
cdef write_figures(Draft draft, State state)
@cython.locals(strength=int)
cdef int strength_beside(State state, int figure) noexcept nogil
cdef void mark_new_tile(Draft draft, State state) noexcept nogil
cdef void mark_pieces(Draft draft, State state) noexcept nogil
