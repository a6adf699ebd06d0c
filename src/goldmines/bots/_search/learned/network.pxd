cimport cython
from libc.stdint cimport int64_t, uint64_t

from ...._engine cimport codes as c
from . cimport codes as n

cpdef int weights_a_kind(int width) noexcept nogil

@cython.final
cdef class Network:
    cdef readonly int width
    cdef double[c.MAX_PLAYERS + 1] sharpness
    cdef short[n.MAX_WEIGHTS] weights

@cython.final
cdef class Runner:
    cdef Network network
    cdef readonly int64_t runs
    cdef short[n.MAX_WIDTH] wide
    cdef short[n.MIDDLE] middle
    cdef uint64_t[1 << n.CACHE_BITS] known
    cdef short[n.OUTPUTS << n.CACHE_BITS] outputs

    @cython.locals(key=uint64_t, slot=Py_ssize_t)
    cdef inline Py_ssize_t look_up(self, int kind, short* rows, Py_ssize_t first) noexcept nogil
    cdef void run(self, int kind, short* rows, Py_ssize_t first, Py_ssize_t place) noexcept nogil
