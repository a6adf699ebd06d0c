cimport cython

from ..._engine cimport codes as c
from . cimport codes as t

@cython.final
cdef class Lookahead:
    cdef Py_ssize_t spans, span, place
    cdef signed char* start[t.SPANS]
    cdef Py_ssize_t[t.SPANS] length
    cdef char[c.PADDING] padding

    cdef inline void aim(self, signed char* start, Py_ssize_t length) noexcept nogil
    cdef inline void forget(self) noexcept nogil
    cdef void fetch_more(self) noexcept nogil
