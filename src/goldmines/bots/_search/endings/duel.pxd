cimport cython

from ...._engine.state cimport State
from .ordering cimport Ordering
from .work cimport Level, Work

cdef int NARROW

@cython.final
cdef class Duel:
    cdef Work work
    cdef Ordering ordering
    cdef bint is_for_points, has_narrowed
    cdef double limit

    cdef double value_after(self, list plan, int player, double alpha, double beta)
    cdef inline double value(self, State state, Level level, int player, double alpha, double beta) noexcept nogil
    @cython.locals(mover=int)
    cdef double value_within(self, State state, Level level, int player, double alpha, double beta, int width) noexcept nogil
    cdef inline double final_value(self, State state, int player) noexcept nogil
    cdef inline double after_only_move(self, State state, Level level, int player, double alpha, double beta, int width) noexcept nogil
    @cython.locals(count=Py_ssize_t, best_move=int, best=double)
    cdef double best(self, State state, Level level, double alpha, double beta, int width) noexcept nogil
    @cython.locals(lower=double, upper=double, floor=double, value=double)
    cdef double mean(self, State state, Level level, double alpha, double beta) noexcept nogil
    @cython.locals(floor=double)
    cdef double probe(self, State state, Level level, double alpha, double beta, double lower, int width) noexcept nogil
    cdef double outcome(self, State state, Level level, Py_ssize_t index, double alpha, double beta, int width) noexcept nogil

@cython.locals(worst=Py_ssize_t)
cdef void bring_worst_forward(Level level, Py_ssize_t tried) noexcept nogil
