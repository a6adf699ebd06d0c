cimport cython

from . cimport codes as c
from .expansions cimport inns, traders
from .state cimport State
from .survey cimport Survey

cdef int appraise(State state, Survey survey, int player) noexcept nogil
cdef int category_of(int kind) noexcept nogil
cdef void score(State state, int feature) noexcept nogil
cdef void score_completed(State state) noexcept nogil
@cython.locals(is_field=bint)
cdef void score_unfinished(State state, bint fields) noexcept nogil
cdef void final_scoring(State state) noexcept nogil
