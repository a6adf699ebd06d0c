cimport cython

from ...._engine cimport codes as c
from ...._engine.state cimport State
from ..evaluator cimport Evaluator
from . cimport codes as n
from .outlook cimport Outlook

@cython.final
cdef class Holdings:
    cdef Evaluator evaluator
    cdef Outlook outlook
    cdef int players
    cdef int[c.MAX_FIGURES] stake
    cdef int[c.MAX_FIGURES * n.TIES] ties
    cdef int[c.MAX_OPENINGS * c.MAX_PLAYERS] need

    cdef void gather(self, State state) noexcept nogil
    cdef inline int own_need(self, Py_ssize_t slot, Py_ssize_t player) noexcept nogil
    cdef inline int joiners(self, Py_ssize_t pair) noexcept nogil
    cdef inline void tie(self, State state, int feature, int other, Py_ssize_t pair) noexcept nogil
    cdef inline int points_added(self, State state, int feature, int free) noexcept nogil
    cdef inline int overlap(self, int field, int other) noexcept nogil
    cdef inline int strength(self, Py_ssize_t slot, Py_ssize_t player) noexcept nogil
    @cython.locals(most=int)
    cdef inline int rival_strength(self, Py_ssize_t slot, Py_ssize_t other, int player) noexcept nogil
    cdef inline int own_ties(self, Py_ssize_t slot, Py_ssize_t distance, Py_ssize_t player) noexcept nogil
    cdef inline int rivals_ties(self, Py_ssize_t slot, Py_ssize_t distance, Py_ssize_t player) noexcept nogil
    cdef inline int other_needs(self, Py_ssize_t slot, Py_ssize_t opening, Py_ssize_t player) noexcept nogil
    @cython.locals(total=int)
    cdef inline int rivals_needs(self, Py_ssize_t slot, Py_ssize_t opening, Py_ssize_t player) noexcept nogil
