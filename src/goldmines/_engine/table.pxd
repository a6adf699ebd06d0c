cimport cython

from .board cimport Board
from .deck cimport Deck
from .features cimport Features
from .figures cimport Figures
from .ledger cimport Ledger

@cython.final
cdef class Table:
    cdef int players, player
    cdef Deck deck
    cdef Board board
    cdef Features features
    cdef Figures figures
    cdef Ledger ledger
    cdef char[c.PADDING] padding

    cdef void load(self, Table other) noexcept nogil
    cdef int after(self, int player) noexcept nogil
    cdef int last_tile(self) noexcept nogil
    cdef int last_kind(self) noexcept nogil
    cdef inline int segment_at(self, int tile, int spot) noexcept nogil
    cdef inline int segment_named(self, int target, int spot) noexcept nogil
    cdef bint is_complete(self, int segment) noexcept nogil
    cdef inline void put_figure(self, int kind, int segment) noexcept nogil
    cdef void clear_feature(self, int feature) noexcept nogil
