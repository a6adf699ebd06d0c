cimport cython

from ..._engine cimport codes as c
from ..._engine.board cimport Board
from ..._engine.census cimport Census
from ..._engine.deck cimport Deck
from ..._engine.state cimport State

cdef inline void write_place(int key, Py_ssize_t at, short* out) noexcept nogil

@cython.final
cdef class Memos:
    cdef Py_ssize_t type_count, nuggets_at, tiles_at, features_at, size
    cdef int[c.MAX_TYPES] row_of_type

    cdef inline int needed_next(self, State state) noexcept nogil
    @cython.locals(position=Py_ssize_t)
    cdef void write_remaining(self, Deck deck, short* memo, int at, short* out) noexcept nogil
    @cython.locals(tile=Py_ssize_t)
    cdef void note_tiles(self, Board board, short* memo) noexcept nogil
    cdef inline short* entry(self, Py_ssize_t feature, short* memo) noexcept nogil
    @cython.locals(tile=Py_ssize_t)
    cdef void forget_changes(self, State state, short* memo) noexcept nogil
    cdef void forget_tile(self, State state, Py_ssize_t tile, short* memo) noexcept nogil
    cdef void learn(self, State state, Census census, int feature, short* entry) noexcept nogil
