cimport cython

from .state cimport State
from .census cimport Census

cdef int appraise(State state, Census census, int player) noexcept nogil
cdef int category_of(int kind) noexcept nogil
cdef void score(State state, int feature) noexcept nogil
cdef void score_completed(State state) noexcept nogil
cdef void score_unfinished(State state, bint fields) noexcept nogil
@cython.locals(leaders=int)
cpdef int winners(State state) noexcept nogil
cdef void final_scoring(State state) noexcept nogil
cdef void score_for(State state, int feature, int player) noexcept nogil
cdef inline void pay(State state, int player) noexcept nogil
cdef void add_terms(State state, Census census, int player) noexcept nogil
cdef inline void award(State state, int player, int category, int feature) noexcept nogil
cdef void note_parts(State state, int feature) noexcept nogil
cdef void pay_for_fairy(State state, int points) noexcept nogil
cdef void settle_pieces(State state) noexcept nogil
@cython.locals(others=int)
cpdef int rivals_of(State state, int player) noexcept nogil
