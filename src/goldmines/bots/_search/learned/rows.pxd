cimport cython

from . cimport codes as n

@cython.final
cdef class Rows:
    cdef Py_ssize_t count, column
    cdef int[n.INPUTS] draft
    cdef short[n.MAX_ROWS * n.INPUTS] inputs
    cdef short[n.MAX_ROWS] kind, player

    cdef inline void put(self, int amount) noexcept nogil
    cdef inline void put_if(self, bint is_so) noexcept nogil
    cdef inline void add(self, Py_ssize_t column, int amount) noexcept nogil
    cdef inline void skip(self, int columns) noexcept nogil
    cdef inline void begin(self, int column) noexcept nogil
    @cython.locals(column=Py_ssize_t)
    cdef inline void end(self, int kind, int player) noexcept nogil
