cimport cython

from .board cimport Board
from .deck cimport Deck
from .dice cimport Dice
from .features cimport Features
from .figures cimport Figures
from .ledger cimport Ledger

@cython.final
cdef class BaseGame:
    cdef int players, player, barred_tile
    cdef Deck deck
    cdef Dice dice
    cdef Board board
    cdef Features features
    cdef Figures figures
    cdef Ledger ledger
    cdef char[c.PADDING] padding

    cdef void copy_from(self, BaseGame other) noexcept nogil
    cdef int after(self, int player) noexcept nogil
    cdef int first_in_turn(self, int players) noexcept nogil
    cdef int last_tile(self) noexcept nogil
    cdef int last_type(self) noexcept nogil
    cdef inline int segment_at(self, int tile, int spot) noexcept nogil
    cdef inline int segment_named(self, int target, int spot) noexcept nogil
    cdef bint is_complete(self, int segment) noexcept nogil
    cdef inline void lay_tile(self, Py_ssize_t opening, Py_ssize_t shape) noexcept nogil
    cdef inline void put_figure(self, int player, int kind, int segment) noexcept nogil
    cdef void clear_feature(self, int feature) noexcept nogil
    cdef inline void send_home(self, int figure) noexcept nogil
    @cython.locals(holders=int)
    cdef void take_off(self, int figure) noexcept nogil
    cdef bint has_undrawn(self) noexcept nogil
    cdef void note_extra_turn(self, int cause) noexcept nogil
    cdef int end_of_segments(self, int tile) noexcept nogil
