cimport cython
from libc.stdint cimport uint64_t

from . cimport codes as c
from . cimport arrays, tiles
from .moves cimport Moves
from .rng cimport Rng

cdef int[4] STEP, FACING
cdef uint64_t LOW_32

cdef int slot_of(int key) noexcept nogil

@cython.final
cdef class Board:
    cdef int tile_count, cell_count, open_count, touching_count
    cdef int[c.MAX_TILES] tile_key
    cdef short[c.MAX_TILES] tile_shape
    cdef short[c.HASH_SLOTS] first_in_slot
    cdef short[c.MAX_CELLS] next_in_slot, content
    cdef int[c.MAX_CELLS] cell_key
    cdef short[c.MAX_OPENINGS] open_cell
    cdef unsigned short[c.MAX_OPENINGS] refused
    cdef int[4] touching
    cdef int[c.BLOCK] block

    cdef void load(self, Board other) noexcept nogil
    cdef inline int find_cell(self, int key) noexcept nogil
    cdef int tile_at(self, int key) noexcept nogil
    cdef int opening_at(self, int key) noexcept nogil
    cdef int key_of_opening(self, int opening) noexcept nogil
    cdef int key_beside(self, int tile, int side) noexcept nogil
    cdef int tile_facing(self, int opening, int side) noexcept nogil
    cdef bint matches(self, int opening, int shape) noexcept nogil
    @cython.locals(found=bint)
    cdef inline bint matches_among(self, int first, int count, int kind) noexcept nogil
    cdef bint matches_anywhere(self, int kind) noexcept nogil
    @cython.locals(count=int)
    cdef void list_matches(self, int kind, Moves moves) noexcept nogil
    @cython.locals(choices=uint64_t, fraction=uint64_t, guess=size_t, shape=size_t, half=int)
    cdef int guess_match(self, int kind, Rng rng) noexcept nogil
    cdef void open_start(self) noexcept nogil
    cdef void place(self, int opening, int shape) noexcept nogil
    @cython.locals(cells=Py_ssize_t, openings=Py_ssize_t, touching=Py_ssize_t, slot=size_t)
    @cython.locals(head=Py_ssize_t, cell=Py_ssize_t, content=Py_ssize_t, is_new=Py_ssize_t, if_empty=Py_ssize_t, beside=int)
    cdef inline void meet_neighbours(self, int key, int refusals) noexcept nogil
    @cython.locals(count=int)
    cdef int find_block(self, int tile) noexcept nogil
    cdef bint are_neighbours(self, int tile, int other) noexcept nogil
