cimport cython

cpdef int x_of(unsigned int key) noexcept nogil
cpdef int y_of(unsigned int key) noexcept nogil
@cython.locals(eastward=int)
cpdef int beside(int key, int side) noexcept nogil
cpdef int in_block(int middle, unsigned int place) noexcept nogil
cdef bint are_neighbours(int key, int other) noexcept nogil
