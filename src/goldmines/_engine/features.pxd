cimport cython

from . cimport codes as c
from .board cimport Board

cdef Py_ssize_t tile_of(Py_ssize_t segment) noexcept nogil

@cython.final
cdef class Features:
    cdef Py_ssize_t segment_count, closed_count, watched_count
    cdef short[c.MAX_SEGMENTS] face, root, ring, open_ends
    # Not chars: the compiler must assume that writing a char may change any pointer.
    cdef short[c.MAX_SEGMENTS] kind, holders
    cdef short[c.MAX_CLOSED] closed
    cdef short[c.MAX_TILES] watched

    cdef void copy_from(self, Features other) noexcept nogil
    @cython.locals(sides=size_t)
    cdef inline void add_tile(self, Board board, Py_ssize_t shape) noexcept nogil
    cdef inline void add_segments(self, Py_ssize_t shape) noexcept nogil
    cdef inline void join_side(self, Board board, Py_ssize_t shape, Py_ssize_t side) noexcept nogil
    @cython.locals(feature=Py_ssize_t, new=Py_ssize_t)
    cdef inline Py_ssize_t join_port(self, Board board, Py_ssize_t shape, Py_ssize_t side, int place) noexcept nogil
    @cython.locals(feature=Py_ssize_t, absorbed=Py_ssize_t, member=Py_ssize_t)
    cdef Py_ssize_t join(self, Py_ssize_t segment, Py_ssize_t other) noexcept nogil
    cdef void close_if(self, int feature, bint complete) noexcept nogil
    cdef void hold(self, Board board, int segment, int player) noexcept nogil
    cdef void watch(self, Board board, int monastery) noexcept nogil
    cdef inline void count_neighbour(self, Board board, int tile) noexcept nogil
    cdef void isolate(self, int segment) noexcept nogil
