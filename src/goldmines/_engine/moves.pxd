cimport cython

from . cimport codes as c

cpdef int packed(int action, int target, int detail) noexcept nogil
cpdef int action_of(int move) noexcept nogil
cpdef int target_of(int move) noexcept nogil
cpdef int detail_of(int move) noexcept nogil

@cython.final
cdef class Moves:
    cdef Py_ssize_t count
    cdef int[c.MAX_MOVES] move
    cdef int[c.FEW_MOVES] unsorted

    cdef void add(self, int action, int target, int detail) noexcept nogil
    cdef inline void add_if(self, bint is_legal, int action, int target, int detail) noexcept nogil
    @cython.locals(count=Py_ssize_t, turns=int)
    cdef void spread(self, int rotations) noexcept nogil
    cdef void sort(self) noexcept nogil
    cdef void shell_sort(self) noexcept nogil
    cdef void add_once(self, int move) noexcept nogil
