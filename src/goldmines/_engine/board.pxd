cimport cython

from . cimport codes as c
from . cimport arrays, tiles

cdef int[4] STEP

cdef int slot_of(int key) noexcept nogil

@cython.final
cdef class Board:
    cdef int tile_count, cell_count, open_count
    cdef int[c.MAX_TILES] tile_key
    cdef short[c.MAX_TILES] tile_shape
    cdef short[c.HASH_SLOTS] first_in_slot
    cdef short[c.MAX_CELLS] next_in_slot, content
    cdef int[c.MAX_CELLS] cell_key
    cdef short[c.MAX_OPEN_CELLS] open_cell
    cdef unsigned short[c.MAX_OPEN_CELLS] refused
    cdef int[4] beside
    cdef int[c.BLOCK] block

    cdef void load(self, Board other) noexcept nogil
    cdef inline int find_cell(self, int key) noexcept nogil
    cdef int tile_at(self, int key) noexcept nogil
    cdef int opening_at(self, int key) noexcept nogil
    cdef int key_of_opening(self, int opening) noexcept nogil
    cdef int key_beside(self, int tile, int side) noexcept nogil
    cdef bint matches(self, int opening, int shape) noexcept nogil
    cdef bint matches_anywhere(self, int kind) noexcept nogil
    cdef int open(self, int key) noexcept nogil
    cdef void place(self, int opening, int shape) noexcept nogil
    cdef int find_block(self, int tile) noexcept nogil
    cdef bint are_neighbours(self, int tile, int other) noexcept nogil
