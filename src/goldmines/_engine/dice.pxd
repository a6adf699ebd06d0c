cimport cython
from libc.stdint cimport uint64_t

from . cimport codes as c
from .deck cimport Deck
from .rng cimport Rng

cdef uint64_t HALF_OF_THE_SEEDS

cdef void start_generator(Rng rng, uint64_t seed) noexcept nogil

@cython.final
cdef class Dice:
    cdef int size, rolled
    cdef signed char[c.MAX_DECK] rolls

    cdef void copy_from(self, Dice other) noexcept nogil
    @cython.locals(_=int)
    cdef void deal(self, Deck deck, uint64_t seed, Rng rng) noexcept nogil
    cdef void roll(self, int face) noexcept nogil
    cdef int last_roll(self) noexcept nogil
