cimport cython

from . cimport codes as c
from .rng cimport Rng

@cython.final
cdef class Deck:
    cdef Py_ssize_t size, drawn
    cdef short[c.MAX_DECK] order
    # Working space of sort() and cut()
    cdef short[c.MAX_TYPES + 1] starts
    cdef short[c.MAX_DECK] unsorted

    cdef void copy_from(self, Deck other) noexcept nogil
    cdef int draw(self) noexcept nogil
    cdef int find(self, int tile_type) noexcept nogil
    cdef void bring_to_top(self, int tile_type) noexcept nogil
    @cython.locals(descents=short)
    cdef bint is_sorted(self) noexcept nogil
    cdef void sort(self) noexcept nogil
    cdef void shuffle(self, Rng rng) noexcept nogil
    cdef void shuffle_quickly(self, Rng rng) noexcept nogil
    cdef inline void fisher_yates(self, Rng rng, bint quickly) noexcept nogil
    cdef void cut(self, int count) noexcept nogil
    cdef int end_of_pile(self, int position) noexcept nogil
    cdef inline void swap(self, Py_ssize_t position, Py_ssize_t other) noexcept nogil
