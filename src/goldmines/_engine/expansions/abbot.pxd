from ..table cimport Table

cdef void set_up(Table table) noexcept nogil
cdef int objection(Table table, int segment) noexcept nogil
cdef int post(Table table) noexcept nogil
cdef int objection_to_recall(Table table) noexcept nogil
