from ..census cimport Census
from ..base_game cimport BaseGame

cdef void set_up(BaseGame base) noexcept nogil
cdef void add_terms(Census census) noexcept nogil
