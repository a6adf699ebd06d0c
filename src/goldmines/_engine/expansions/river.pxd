cimport cython

from ..moves cimport Moves
from ..base_game cimport BaseGame

cdef int STRAIGHT

@cython.final
cdef class River:
    cdef readonly int mouth
    cdef int heading, last_bend
    cdef char[c.PADDING] padding

    cdef void copy_from(self, River other) noexcept nogil
    cdef int exit_of(self, int shape) noexcept nogil
    cdef int bend_of(self, int shape) noexcept nogil
    cdef int objection(self, int key, int shape) noexcept nogil
    cdef void list_moves(self, BaseGame base, int tile_type, Moves moves) noexcept nogil
    cdef void tile_placed(self, BaseGame base) noexcept nogil
