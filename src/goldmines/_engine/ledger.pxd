cimport cython

from . cimport codes as c

@cython.final
cdef class Sum:
    cdef int terms, points
    cdef int[c.MAX_TERMS] name, count, each
    cdef char[c.PADDING] padding

    cdef void clear(self) noexcept nogil
    cdef void set(self, int name, int count, int each) noexcept nogil
    cdef void add(self, int name, int count, int each) noexcept nogil

@cython.final
cdef class Ledger:
    cdef bint logging
    cdef bytearray log
    cdef int[c.MAX_PLAYERS] scores
    cdef int[c.CATEGORIES * c.MAX_PLAYERS] breakdown
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Ledger other) noexcept nogil
    cdef void award(self, int player, int category, Sum total, int feature) noexcept nogil
    cdef void note(self, int entry, int player, int what, int where) noexcept nogil
    cdef void write(self, int entry, int player, int what, int where) noexcept with gil
