cimport cython

from ..moves cimport Moves
from ..table cimport Table

cdef int STRAIGHT

@cython.final
cdef class River:
    cdef int mouth, heading, last_bend
    cdef char[c.PADDING] padding

    cdef void load(self, River other) noexcept nogil
    cdef int exit_of(self, int shape) noexcept nogil
    cdef int bend_of(self, int shape) noexcept nogil
    cdef int objection(self, int key, int shape) noexcept nogil
    cdef void list_placements(self, Table table, int kind, Moves moves) noexcept nogil
    cdef void extend(self, Table table) noexcept nogil
