cimport cython

from .listing cimport Lister
from .state cimport State

@cython.final
cdef class Shortcuts:
    cdef object game_type, move_type, state_slot, moves_slot, code_slot
    cdef Lister lister

    @cython.locals(state=State)
    cdef inline State state_of(self, object game)
    @cython.locals(asked=int, moves=list)
    cdef inline bint is_played(self, object game, object move) except -1
