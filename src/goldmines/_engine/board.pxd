cimport cython
from libc.stdint cimport uint64_t

from . cimport codes as c
from .moves cimport Moves
from .rng cimport Rng

cdef inline size_t next_slot(size_t slot) noexcept nogil
cdef inline int sides_met(int refused) noexcept nogil
cdef int ports_met(int refused) noexcept nogil

@cython.final
cdef class Board:
    cdef Py_ssize_t tile_count, open_count
    cdef int joining_sides
    cdef short[4] joining
    cdef short[c.MAX_TILES] tile_shape
    cdef short[c.HASH_SLOTS] cell_in_slot
    cdef int[c.MAX_CELLS] key
    cdef unsigned short[c.MAX_CELLS] refused
    cdef short[c.MAX_CELLS * 4] facing
    cdef int[c.BLOCK] block

    cdef void copy_from(self, Board other) noexcept nogil
    @cython.locals(slot=size_t)
    cdef inline Py_ssize_t find_slot(self, int key) noexcept nogil
    @cython.locals(slot=size_t)
    cdef inline Py_ssize_t slot_of(self, Py_ssize_t cell) noexcept nogil
    @cython.locals(tile=int)
    cdef inline int tile_at(self, int key) noexcept nogil
    cdef inline int opening_at(self, int key) noexcept nogil
    cdef inline int key_of_tile(self, Py_ssize_t tile) noexcept nogil
    @cython.locals(index=Py_ssize_t, shape=Py_ssize_t)
    cdef inline Py_ssize_t segment_across(self, Py_ssize_t tile, Py_ssize_t port) noexcept nogil
    cdef inline Py_ssize_t segment_facing(self, Py_ssize_t opening, Py_ssize_t port) noexcept nogil
    cdef inline bint matches(self, Py_ssize_t opening, Py_ssize_t shape) noexcept nogil
    @cython.locals(found=bint)
    cdef inline bint matches_among(self, int first, int count, int tile_type) noexcept nogil
    cdef bint matches_anywhere(self, int tile_type) noexcept nogil
    cdef void list_matches(self, int tile_type, Moves moves) noexcept nogil
    @cython.locals(fitting=int, turns=int)
    cdef void list_matches_in_order(self, Py_ssize_t tile_type, Moves moves) noexcept nogil
    @cython.locals(found=Py_ssize_t, _=int)
    cdef inline Py_ssize_t guess_match(self, Py_ssize_t tile_type, Rng rng) noexcept nogil
    @cython.locals(guess=Py_ssize_t, _=int)
    cdef inline Py_ssize_t try_digits(self, Py_ssize_t tile_type, uint64_t fraction, Py_ssize_t found) noexcept nogil
    cdef void open_start(self) noexcept nogil
    cdef inline void place(self, Py_ssize_t opening, Py_ssize_t shape) noexcept nogil
    cdef inline void close_opening(self, Py_ssize_t opening, Py_ssize_t tile_cell) noexcept nogil
    @cython.locals(slot=size_t, cell=Py_ssize_t)
    cdef inline void face(self, int key, int side, int tile, int refusals) noexcept nogil
    cdef inline Py_ssize_t cell_or(self, Py_ssize_t spare, Py_ssize_t slot) noexcept nogil
    @cython.locals(count=int)
    cdef int find_block(self, int tile) noexcept nogil
    cdef inline bint are_neighbours(self, Py_ssize_t tile, Py_ssize_t other) noexcept nogil
