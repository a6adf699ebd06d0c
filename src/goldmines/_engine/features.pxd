cimport cython

from . cimport codes as c
from . cimport arrays, tiles
from .board cimport Board

@cython.final
cdef class Features:
    cdef int segment_count, closed_count, watched_count
    cdef short[c.MAX_SEGMENTS] face, root, ring, open_ends
    cdef signed char[c.MAX_SEGMENTS] kind, holders
    cdef short[c.MAX_CLOSED] closed
    cdef short[c.MAX_TILES] watched

    cdef void load(self, Features other) noexcept nogil
    cdef void add_tile(self, Board board) noexcept nogil
    cdef inline void join_side(self, int first, int shape, int side, int theirs, int their_shape) noexcept nogil
    cdef inline int join(self, int segment, int other) noexcept nogil
    cdef void close_if(self, int feature, bint complete) noexcept nogil
    cdef void hold(self, Board board, int segment, int player) noexcept nogil
    cdef void watch(self, Board board, int monastery) noexcept nogil
    cdef inline void count_neighbour(self, Board board, int tile) noexcept nogil
