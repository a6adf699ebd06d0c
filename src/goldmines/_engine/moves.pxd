cimport cython

from . cimport codes as c

@cython.final
cdef class Moves:
    cdef int count
    cdef int[c.MAX_MOVES] move

    cdef void add(self, int action, int target, int detail) noexcept nogil
    cdef void sort(self) noexcept nogil
