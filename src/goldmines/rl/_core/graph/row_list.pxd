cimport cython

cdef int FIRST_ROWS

@cython.final
cdef class RowList:
    cdef Py_ssize_t width, room
    cdef public int count
    cdef object buffer
    cdef int* items

    cdef int add(self, int game) except -1
    @cython.locals(value=int)
    cdef inline int get(self, Py_ssize_t row, Py_ssize_t column) noexcept nogil
    cdef inline void put(self, Py_ssize_t row, Py_ssize_t column, int value) noexcept nogil
    cdef inline void increase(self, Py_ssize_t row, Py_ssize_t column, int amount) noexcept nogil
    @cython.locals(row=int)
    cdef inline int find(self, int first, int column, int value) noexcept nogil
    @cython.locals(row=int, unsorted=int)
    cdef sort_from(self, int first)
    cdef void copy_row(self, Py_ssize_t source, Py_ssize_t target) noexcept nogil
    cdef bint is_before(self, int row, int other) noexcept nogil
