cimport cython
from libc.stdint cimport int64_t

from ...._engine cimport codes as c
from ...._engine.state cimport State
from ..evaluator cimport Evaluator
from .gaps cimport Gaps
from .holdings cimport Holdings
from .outlook cimport Outlook
from .rows cimport Rows

cdef int standing(int own, int rival) noexcept nogil

@cython.final
cdef class Inputs:
    cdef Evaluator evaluator
    cdef Outlook outlook
    cdef Gaps gaps
    cdef Holdings holdings
    cdef Rows rows
    cdef Py_ssize_t settled
    cdef int64_t settled_in, settled_for
    cdef bint kept_settled
    cdef int[c.MAX_PLAYERS] seat, draws, nearness_of_end, draws_last, supply, rivals_supply, rivals_hands

    @cython.locals(holders=int)
    cdef void describe(self, State state) noexcept nogil
    @cython.locals(total=int, hands=int, player=int)
    cdef void look_at_players(self, State state) noexcept nogil
    cdef inline void put_turns(self, State state, int player) noexcept nogil
    cdef inline void put_hands(self, State state, int player) noexcept nogil
    @cython.locals(signature=int64_t)
    cdef void describe_free_features(self, State state) noexcept nogil
    cdef inline bint is_on_last_tile(self, int feature) noexcept nogil
    cdef void describe_free(self, State state, int feature) noexcept nogil
    cdef void describe_held(self, State state, Py_ssize_t slot, int player) noexcept nogil
    @cython.locals(is_field=bint)
    cdef inline bint has_helper(self, State state, int feature, int player) noexcept nogil
    cdef inline void put_ties(self, Py_ssize_t slot, int player) noexcept nogil
    cdef inline void put_needs(self, Py_ssize_t slot, int player) noexcept nogil
    cdef inline void put_line(self, int feature, int kind, int player) noexcept nogil
    cdef inline void put_gap(self, int opening, int kind, int player) noexcept nogil
    cdef inline void put_field(self, int field) noexcept nogil
    @cython.locals(holders=int)
    cdef inline void put_cities_to_come(self, State state, int field, int player) noexcept nogil
    @cython.locals(one=int, other=int, overlap=int)
    cdef void describe_join(self, State state, Py_ssize_t pair, int player) noexcept nogil
    cdef inline int claim(self, Py_ssize_t slot, int player) noexcept nogil
    cdef inline int put_side(self, Py_ssize_t slot, int player) noexcept nogil
    @cython.locals(nuggets=int)
    cdef void describe_player(self, State state, int player) noexcept nogil
