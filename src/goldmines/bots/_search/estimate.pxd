cimport cython

from ..._engine cimport codes as c
from . cimport codes as t

@cython.final
cdef class Estimate:
    cdef double[(t.MAX_STAGE + 1) * t.TERMS] weights
    cdef Py_ssize_t row
    cdef bint is_tuning
    cdef double[c.MAX_PLAYERS] worth
    cdef double[c.MAX_PLAYERS * t.TERMS] amounts
    cdef double[t.PRIZES] prize

    cdef inline void add_points(self, Py_ssize_t player, double points) noexcept nogil
    cdef inline void add(self, Py_ssize_t player, Py_ssize_t term, double amount) noexcept nogil
    cdef void add_to_each(self, int players, Py_ssize_t term, double amount) noexcept nogil
    cdef inline void add_prizes(self, Py_ssize_t player, Py_ssize_t terms, double chance) noexcept nogil
