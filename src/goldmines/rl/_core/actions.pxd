cimport cython

from ..._engine cimport codes as c
from ..._engine.board cimport Board
from ..._engine.moves cimport Moves
from ..._engine.state cimport State
from . cimport codes as t
from .blocks cimport Blocks
from .lookahead cimport Lookahead

@cython.final
cdef class Actions:
    cdef int first_cell_action, total, unknown
    cdef Blocks blocks
    cdef Moves moves
    cdef Lookahead ahead
    cdef int[c.MAX_MOVES] action
    cdef int[c.MAX_OPENINGS + t.RANKS_AT_ONCE] row
    cdef int[c.MAX_OPENINGS] fits

    cdef void list_legal(self, State state) noexcept nogil
    cdef void number_placements(self, Board board) noexcept nogil
    cdef inline int number(self, State state, int move) noexcept nogil
    cpdef list legal(self, State state)
    cpdef int move_of(self, State state, int action) except -2
    cpdef int action_of(self, State state, int move) except -2
    cdef inline void check_known(self)
