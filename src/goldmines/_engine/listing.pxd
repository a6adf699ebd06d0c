cimport cython

from . cimport codes as c
from .moves cimport Moves
from .state cimport State

@cython.final
cdef class Lister:
    cdef object make
    cdef list spare, made
    cdef int[c.LISTER_SLOTS] made_for

    @cython.locals(moves=Moves)
    cpdef list legal_moves(self, State state)
    cdef object object_for(self, int move)
