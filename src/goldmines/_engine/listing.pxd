cimport cython

from . cimport codes as c
from .moves cimport Moves
from .state cimport State

cdef inline Py_ssize_t slot_of(int move) noexcept nogil

@cython.final
cdef class Lister:
    cdef object make
    cdef Moves idle
    cdef list made
    cdef int[c.LISTER_SLOTS] made_for

    @cython.locals(moves=Moves, listed=list)
    cpdef list legal_moves(self, State state)
    cdef inline Py_ssize_t slot_with(self, int move) except -1
