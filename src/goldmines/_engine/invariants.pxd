from .base_game cimport BaseGame
from .moves cimport Moves
from .state cimport State

cpdef check(State state, tuple first_scores=*)
cdef require(bint holds, str invariant)
cdef check_cells(BaseGame base)
cdef check_features(BaseGame base)
cdef check_figures(BaseGame base)
cdef check_points(BaseGame base, tuple first_scores)
cdef check_decision(State state)
cdef check_tickets(State state, Moves moves)
cdef check_joins(State state)
cdef check_pieces(State state)
cdef check_track(State state)
