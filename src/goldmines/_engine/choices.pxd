cimport cython

from .moves cimport Moves
from .state cimport State

cdef bint only_edges_matter(State state, int tile_type) noexcept nogil
cdef int objection_to_placement(State state, int opening, int shape) noexcept nogil
cdef bint fits(State state, int opening, int tile_type) noexcept nogil
cdef bint fits_anywhere(State state, int tile_type) noexcept nogil
cdef int objection_to_follower(State state, int segment) noexcept nogil
cdef int objection_to_figure(State state, int figure, int segment) noexcept nogil
cdef int objection_in_tile_phase(State state, int key, int turns) noexcept nogil
cdef int objection_in_figure_phase(State state, int action, int target, int spot) noexcept nogil
cdef int objection(State state, int action, int target, int detail) noexcept nogil
cdef void list_placements(State state, Moves moves) noexcept nogil
cdef bint must_pass(State state) noexcept nogil
@cython.locals(figure=int, is_legal=bint)
cdef void list_figures(State state, Moves moves) noexcept nogil
cdef void list_moves(State state, Moves moves) noexcept nogil
cdef void list_in_order(State state, Moves moves) noexcept nogil
cpdef bint is_routine(State state) noexcept nogil
cpdef int quick_choice(State state, Moves moves) noexcept nogil
cdef int objection_to_portal(State state, int figure, int target, int spot) noexcept nogil
cdef int objection_to_robber(State state, int action, int space) noexcept nogil
cdef bint is_payout(int phase) noexcept nogil
cdef bint is_crop(int phase) noexcept nogil
cdef int as_listed(State state, int move) noexcept nogil
cdef void list_in_place_of_figures(State state, Moves moves) noexcept nogil
cdef void list_through_portal(State state, Moves moves) noexcept nogil
cdef void list_arrivals(State state, int figure, int tile, Moves moves) noexcept nogil
cdef void list_rarer_moves(State state, Moves moves) noexcept nogil
