cimport cython
from libc.stdint cimport int64_t

from ..._engine cimport codes as c
from ..._engine.deck cimport Deck
from . cimport codes as t

@cython.locals(arriving=int, leaving=int)
cdef bint closes(int shape, int refused, int feature) noexcept nogil
cdef bint answers(int shape, int refused, int question) noexcept nogil

@cython.final
cdef class Bag:
    cdef int64_t fillings
    cdef int size, gold_tiles, monasteries, type_count
    cdef int[c.MAX_TYPES] copies, types
    cdef int[t.MARK_BITS] marked
    cdef unsigned int[t.MEMO_SLOTS] asked
    cdef int[t.MEMO_SLOTS] answer
    cdef unsigned int[t.MASK_SLOTS] mask_asked
    cdef unsigned int[t.MASK_WORDS] present
    cdef unsigned int[t.MASK_SLOTS * t.MASK_WORDS] tried, will_do

    @cython.locals(bit=cython.uint)
    cdef void fill(self, Deck deck) noexcept nogil
    @cython.locals(marks=int)
    cdef void count_marks(self) noexcept nogil
    cdef inline int showing(self, int mark) noexcept nogil
    cdef inline double pressure(self, int mark) noexcept nogil
    @cython.locals(asked=cython.uint)
    cdef inline int count(self, int refused, int question) noexcept nogil
    @cython.locals(asked=cython.uint, bits=cython.uint, slot=Py_ssize_t, at=Py_ssize_t)
    cdef int count_afresh(self, int refused, int question) noexcept nogil
    @cython.locals(bits=cython.uint)
    cdef void try_types(self, int refused, int question, int word, Py_ssize_t at) noexcept nogil
