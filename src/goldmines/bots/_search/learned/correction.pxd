cimport cython

from ...._engine cimport codes as c
from ...._engine.state cimport State
from ..evaluator cimport Evaluator
from . cimport codes as n
from .inputs cimport Inputs
from .network cimport Runner
from .rows cimport Rows

cpdef double usual_spread(int tiles_left) noexcept nogil
@cython.locals(_=int)
cdef double exp_of(double power) noexcept nogil

@cython.final
cdef class Correction:
    cdef Evaluator evaluator
    cdef Inputs inputs
    cdef Rows rows
    cdef readonly Runner runner
    cdef double spread
    cdef int[c.MAX_PLAYERS * n.OUTPUTS] settled_sums, sums
    cdef int[n.OUTPUTS] total
    cdef double[c.MAX_PLAYERS] chance

    cdef void apply(self, State state) noexcept nogil
    cdef void add_up_features(self, int players) noexcept nogil
    @cython.locals(first=Py_ssize_t)
    cdef void add_rows(self, Py_ssize_t start, Py_ssize_t stop) noexcept nogil
    @cython.locals(share=int, rivals=int)
    cdef Py_ssize_t run_player(self, int players, int player) noexcept nogil
    cdef void find_chances(self, State state) noexcept nogil
    cdef void share_the_win(self, State state) noexcept nogil
