cimport cython

from . cimport codes as c
from .ledger cimport Sum
from .base_game cimport BaseGame

@cython.final
cdef class Census:
    cdef int feature, kind, size, pennants, marks, cities, unfinished_cities, owners
    cdef bint complete
    cdef Sum total
    cdef short[c.MAX_TILES + 1] tile
    cdef short[c.MAX_CITIES] city
    cdef short[c.MAX_FIGURES] held
    cdef short[c.MAX_SEGMENTS] bordering
    cdef signed char[c.MAX_SEGMENTS] seen
    cdef int[c.MAX_PLAYERS] strength

    @cython.locals(count=int, is_field=bint)
    cdef int list_held(self, BaseGame base, bint fields) noexcept nogil
    cdef void measure(self, BaseGame base, int feature) noexcept nogil
    cdef void measure_block(self, BaseGame base) noexcept nogil
    cdef void count_tiles(self, BaseGame base) noexcept nogil
    @cython.locals(found=int)
    cdef void count_cities(self, BaseGame base) noexcept nogil
    @cython.locals(count=int)
    cdef inline int list_bordering(self, BaseGame base, int field) noexcept nogil
    cdef void imagine_complete(self) noexcept nogil
    cdef inline int owners_of(self, BaseGame base, int feature) noexcept nogil
    @cython.locals(owners=int)
    cdef int strongest(self, BaseGame base, int feature) noexcept nogil
