cimport cython

from ..._engine cimport codes as c
from ..._engine.base_game cimport BaseGame
from ..._engine.board cimport Board
from ..._engine.state cimport State
from .actions cimport Actions
from .describer cimport Describer
from .memo cimport Memos

cdef int[16] KIND_BY_REFUSED, HAS_FEATURE

@cython.final
cdef class Cells:
    cdef Py_ssize_t start
    cdef Actions actions
    cdef Describer describer
    cdef Memos memos
    cdef int[c.MAX_OPENINGS] fitting
    cdef int[4 * c.MAX_OPENINGS] sides

    cdef void write(self, State state, short* memo, short* out) noexcept nogil
    cdef inline Py_ssize_t start_of(self, Py_ssize_t opening) noexcept nogil
    @cython.locals(count=Py_ssize_t)
    cdef Py_ssize_t write_openings(self, Board board, short* out) noexcept nogil
    @cython.locals(count=Py_ssize_t)
    cdef Py_ssize_t list_sides(self, Board board, Py_ssize_t fitting_count) noexcept nogil
    cdef inline void write_side(self, State state, Py_ssize_t opening, Py_ssize_t side, short* memo, short* out) noexcept nogil
    @cython.locals(is_rival=int, is_open=int)
    cdef void mark_blocks(self, BaseGame base, short* out) noexcept nogil
