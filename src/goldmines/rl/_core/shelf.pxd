cimport cython

from ..._engine cimport codes as c
from ..._engine.moves cimport Moves
from ..._engine.state cimport State
from .actions cimport Actions
from .lookahead cimport Lookahead
from .tape cimport Head

@cython.final
cdef class Shelf:
    cdef State state
    cdef Actions actions
    cdef Moves moves
    cdef Lookahead ahead
    cdef object buffer
    cdef signed char* rows
    cdef Py_ssize_t row_size, tiles_taken
    cdef int most_tiles, most_moves
    cdef Head[1] head
    cdef char[c.PADDING] padding

    cdef attach(self, object buffer, Py_ssize_t size)
    cdef void take(self, Py_ssize_t number) noexcept nogil
    cdef int put(self, Py_ssize_t number) noexcept nogil
    @cython.locals(has_grown=bint)
    cdef int put_back(self, Py_ssize_t number) noexcept nogil
    @cython.locals(head=Head[1])
    cdef int carry(self, Py_ssize_t number, int way_of_layout, int way) noexcept nogil
