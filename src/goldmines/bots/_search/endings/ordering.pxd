cimport cython
from libc.stdint cimport uint64_t

from ...._engine.state cimport State
from . cimport codes as e
from .work cimport Level, Work

cdef uint64_t mixed(uint64_t key, uint64_t number) noexcept nogil
cdef uint64_t occasion_of(State state) noexcept nogil

@cython.final
cdef class Ordering:
    cdef Work work
    cdef int favours
    cdef uint64_t[e.ORDER_SLOTS] key
    cdef int[e.ORDER_SLOTS] priority

    @cython.locals(before=int, slot=Py_ssize_t)
    cdef void rate(self, State state, Level level, uint64_t occasion) noexcept nogil
    @cython.locals(slot=Py_ssize_t)
    cdef void favour(self, uint64_t occasion, int move) noexcept nogil

@cython.locals(best=Py_ssize_t)
cdef int take_next(Level level, Py_ssize_t tried) noexcept nogil
