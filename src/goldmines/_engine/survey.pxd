cimport cython

from . cimport codes as c
from . cimport tiles
from .ledger cimport Sum
from .table cimport Table

@cython.final
cdef class Survey:
    cdef int feature, kind, size, pennants, marks, cities, unfinished_cities, owners
    cdef bint complete
    cdef Sum total
    cdef short[c.MAX_TILES] tile
    cdef short[c.MAX_CITIES] city
    cdef signed char[c.MAX_SEGMENTS] seen
    cdef int[c.MAX_PLAYERS] strength

    cdef void measure(self, Table table, int feature) noexcept nogil
    cdef void measure_block(self, Table table) noexcept nogil
    cdef void count_tiles(self, Table table) noexcept nogil
    @cython.locals(found=int)
    cdef void count_cities(self, Table table) noexcept nogil
    cdef void imagine_complete(self) noexcept nogil
    cdef void find_owners(self, Table table) noexcept nogil
