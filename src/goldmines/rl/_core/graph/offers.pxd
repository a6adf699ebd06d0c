cimport cython

from ...._engine.state cimport State
from .draft cimport Draft

cdef write_cells(Draft draft, State state)
@cython.locals(ports=int)
cdef write_ends(Draft draft, State state, int opening)
@cython.locals(side=int, halves=int)
cdef int places_at(int port, int kind) noexcept nogil
cdef inline bint surrounds(State state, int key, int block) noexcept nogil
@cython.locals(fitting=int, closing=int, question=int)
cdef add_end(Draft draft, State state, int opening, int segment)
cdef write_actions(Draft draft, State state)
@cython.locals(spot=int)
cdef describe(Draft draft, State state, int row, int kind, int target, int detail)
@cython.locals(shape=int, face=int, free_sides=int, open_sides=int, ports=int, touch=int, side=int)
cdef describe_placement(Draft draft, State state, int row, int opening, int turns)
cdef name_figure(Draft draft, State state, int row, int figure)
cdef name_segment(Draft draft, State state, int row, int segment)
@cython.locals(segment=int)
cdef name_places(Draft draft, State state, int row, int tile, int places)
cdef touch_blocks(Draft draft, State state, int row, int key)
cdef int touch_once(Draft draft, State state, int action, int first, int segment) except -1
