cimport cython

from .moves cimport Moves
from .state cimport State

cdef int markers_each(State state) noexcept nogil
cdef int next_phase(State state) noexcept nogil
cdef bint asks_which_marker(State state) noexcept nogil
cdef bint asks_which_loot(State state) noexcept nogil
cdef void advance(State state, int marker) noexcept nogil
cdef void rob(State state, int loot) noexcept nogil
cdef int appraise_message(State state) noexcept nogil
cdef int appraise_least(State state, int message) noexcept nogil
cdef int worth_to_reader(State state, int feature) noexcept nogil
cdef void answer_message(State state, int action, int target, int detail) noexcept nogil
cdef void list_moves(State state, Moves moves) noexcept nogil
cdef int objection(State state, int action, int target, int detail) noexcept nogil
cdef void play(State state, int action, int target, int detail) noexcept nogil
@cython.locals(is_dark=bint)
cdef int quick_choice(State state) noexcept nogil
