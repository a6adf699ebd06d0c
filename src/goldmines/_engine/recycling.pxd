cimport cython

from .census cimport Census
from .state cimport State

@cython.final
cdef class Recycler:
    cdef list ring
    cdef Census census
    cdef Py_ssize_t last

    @cython.locals(size=Py_ssize_t, step=Py_ssize_t, index=Py_ssize_t, state=State)
    cdef State take(self, int rules)
    cdef keep(self, State state)
