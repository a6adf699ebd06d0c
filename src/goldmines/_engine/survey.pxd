cimport cython

from . cimport codes as c
from .ledger cimport Sum
from .table cimport Table

@cython.final
cdef class Survey:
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
    cdef int list_held(self, Table table, bint fields) noexcept nogil
    cdef void measure(self, Table table, int feature) noexcept nogil
    cdef void measure_block(self, Table table) noexcept nogil
    cdef void count_tiles(self, Table table) noexcept nogil
    @cython.locals(found=int)
    cdef void count_cities(self, Table table) noexcept nogil
    @cython.locals(count=int)
    cdef inline int list_bordering(self, Table table) noexcept nogil
    cdef void imagine_complete(self) noexcept nogil
    cdef inline int owners_of(self, Table table, int feature) noexcept nogil
    @cython.locals(owners=int)
    cdef int strongest(self, Table table, int feature) noexcept nogil
