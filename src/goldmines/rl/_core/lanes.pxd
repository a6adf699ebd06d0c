cimport cython
from libc.stdint cimport uint64_t

from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from .stepper cimport Stepper

@cython.final
cdef class Lanes:
    cdef list steppers
    cdef Py_ssize_t width
    cdef Rng rng

    cdef Stepper stepper_of(self, Py_ssize_t number)
    cpdef deal(self, Py_ssize_t number, uint64_t seed)
    cpdef load(self, Py_ssize_t number, uint64_t seed, State state)
    cpdef tuple history(self, Py_ssize_t number)
    cpdef object seed(self, Py_ssize_t number)
    @cython.locals(stepper=Stepper, first=Py_ssize_t)
    cpdef int step(self, object actions, int helpers, object ask_for_help) except -2
    @cython.locals(stepper=Stepper)
    cdef share_out(self, int helpers, object ask_for_help)
    @cython.locals(stepper=Stepper, first=Py_ssize_t)
    cpdef sample(self, uint64_t seed, object actions)
