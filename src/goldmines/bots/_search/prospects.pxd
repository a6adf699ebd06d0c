cimport cython
from libc.stdint cimport int64_t

from ..._engine cimport codes as c
from ..._engine.state cimport State
from ..._engine.census cimport Census
from .frontier cimport Frontier

@cython.final
cdef class Prospects:
    cdef Frontier frontier
    cdef Census census
    cdef int64_t era, scan
    cdef short[c.MAX_TILES] lying
    cdef int[2] magic
    cdef int64_t[c.MAX_SEGMENTS] known_in
    cdef short[c.MAX_SEGMENTS] points, gain, nuggets, group

    @cython.locals(differences=short)
    cdef void notice_changes(self, State state) noexcept nogil
    cdef inline void size_up(self, State state, int feature) noexcept nogil
    cdef int classify(self, State state, int feature) noexcept nogil
