cimport cython

from ...._engine.moves cimport Moves
from ...._engine.state cimport State

cdef void list_distinct(State state, Moves moves) noexcept nogil
cdef bint has_lake(State state, int feature) noexcept nogil
cdef bint is_calm_end(State state) noexcept nogil
cdef bint is_too_late_for_gold(State state) noexcept nogil
@cython.locals(kept=Py_ssize_t, move=int, is_hers=bint, has_one=bint)
cdef void keep_one_for_the_fairy(Moves moves) noexcept nogil
cdef bint may_be_eaten(State state) noexcept nogil
@cython.locals(kept=Py_ssize_t, move=int, is_last=bint, wasted=int, piece=int)
cdef void keep_one_for_each_feature(State state, Moves moves) noexcept nogil
cdef bint is_out_of_play(State state, int feature) noexcept nogil
