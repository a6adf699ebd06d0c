cimport cython

from ...._engine.state cimport State
from ..evaluator cimport Evaluator
from .inputs cimport Inputs

@cython.final
cdef class Recorder:
    cdef Evaluator evaluator
    cdef Inputs inputs
    cdef State state

    cpdef list replay(self, State start, list moves)
    @cython.locals(count=Py_ssize_t)
    cdef tuple record(self, int moves_made)
