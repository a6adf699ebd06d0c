from ..survey cimport Survey
from ..table cimport Table

cdef void set_up(Table table) noexcept nogil
cdef void add_terms(Survey survey) noexcept nogil
