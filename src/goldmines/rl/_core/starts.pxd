cimport cython

from . cimport codes as t

@cython.final
cdef class Starts:
    cdef int[t.APPENDED_TABLES] column, action
