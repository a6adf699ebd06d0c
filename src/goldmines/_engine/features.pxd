cimport cython

from . cimport codes as c
from . cimport arrays, tiles
from .board cimport Board

@cython.final
cdef class Features:
    cdef int segment_count, closed_count, watched_count
    cdef short[c.MAX_SEGMENTS] face, root, ring, open_ends
    # Not chars: the compiler must assume that writing a char may change any pointer.
    cdef short[c.MAX_SEGMENTS] kind, holders
    cdef short[c.MAX_CLOSED] closed
    cdef short[c.MAX_TILES] watched

    cdef void load(self, Features other) noexcept nogil
    @cython.locals(shape=Py_ssize_t, faces=Py_ssize_t, other=Py_ssize_t, side=Py_ssize_t)
    cdef void add_tile(self, Board board) noexcept nogil
    @cython.locals(edge=Py_ssize_t, facing=Py_ssize_t)
    cdef inline void join_side(self, Py_ssize_t first, Py_ssize_t shape, Py_ssize_t side, Py_ssize_t theirs, Py_ssize_t their_shape) noexcept nogil
    @cython.locals(feature=Py_ssize_t, absorbed=Py_ssize_t, member=Py_ssize_t)
    cdef inline Py_ssize_t join(self, Py_ssize_t segment, Py_ssize_t other) noexcept nogil
    cdef void close_if(self, int feature, bint complete) noexcept nogil
    cdef void hold(self, Board board, int segment, int player) noexcept nogil
    cdef void watch(self, Board board, int monastery) noexcept nogil
    cdef inline void count_neighbour(self, Board board, int tile) noexcept nogil
