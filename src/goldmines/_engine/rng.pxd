cimport cython
from libc.stdint cimport uint64_t

from . cimport codes as c

cdef uint64_t MASK_64, FRACTION_MASK, GAMMA, MIX_1, MIX_2, MULTIPLIER

@cython.final
cdef class Rng:
    cdef uint64_t state
    cdef char[c.PADDING] padding

    cdef void scramble(self, uint64_t seed) noexcept nogil
    cdef uint64_t bits(self) noexcept nogil
    cdef int below(self, uint64_t bound) noexcept nogil
    cdef inline Py_ssize_t quickly_below(self, uint64_t bound) noexcept nogil
    cdef inline uint64_t quick_fraction(self) noexcept nogil
    cdef inline uint64_t quick_bits(self) noexcept nogil
