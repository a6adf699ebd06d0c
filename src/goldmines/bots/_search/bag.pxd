cimport cython

from ..._engine cimport codes as c
from ..._engine cimport tiles
from ..._engine.deck cimport Deck
from . cimport codes as t

cdef int segment_at_port(int shape, int port) noexcept nogil
@cython.locals(arriving=int, leaving=int)
cdef bint closes(int shape, int refused, int feature) noexcept nogil
cdef bint answers(int shape, int refused, int question) noexcept nogil

@cython.final
cdef class Bag:
    cdef int size, gold_tiles, kind_count
    cdef int[c.MAX_KINDS] copies, kinds
    cdef int[t.MEMO_SLOTS] asked, answer

    cdef void fill(self, Deck deck) noexcept nogil
    cdef int count(self, int refused, int question) noexcept nogil
    cdef int count_afresh(self, int refused, int question) noexcept nogil
