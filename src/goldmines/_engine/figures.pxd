cimport cython

from . cimport codes as c

@cython.final
cdef class Figures:
    cdef int count
    cdef signed char[c.MAX_FIGURES] kind, player
    cdef short[c.MAX_FIGURES] segment
    cdef signed char[c.MAX_PLAYERS * c.SUPPLY_SLOTS] supply
    cdef int[c.MAX_PLAYERS] in_hand
    cdef signed char[c.SUPPLY_SLOTS] strength
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Figures other) noexcept nogil
    cdef void provide(self, int kind, int count, int strength) noexcept nogil
    cdef void restock(self, int player, int kind, int change) noexcept nogil
    cdef void put(self, int player, int kind, int segment) noexcept nogil
    cdef void take_back(self, int figure) noexcept nogil
    cdef int find(self, int player, int kind) noexcept nogil
    cdef int segment_of(self, int player, int kind) noexcept nogil
