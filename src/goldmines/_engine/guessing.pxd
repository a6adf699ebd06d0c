cimport cython

from .moves cimport Moves
from .rng cimport Rng
from .state cimport State

cdef int guess(State state, Rng rng, Moves moves) noexcept nogil
@cython.locals(_=int)
cdef int guess_magic(State state, Rng rng) noexcept nogil
cdef bint exists(State state, int segment) noexcept nogil
@cython.locals(is_field=bint, is_barred=bint, is_free=bint, is_own=bint, is_growing=bint)
cdef inline int kinds_allowed(State state, int segment) noexcept nogil
@cython.locals(kind=int, usable=int)
cdef void list_tickets(State state, Moves moves) noexcept nogil
@cython.locals(ticket=int, move=int, has_portal=bint, arrivals=int)
cdef int guess_figure_move(State state, Rng rng, Moves moves) noexcept nogil
cdef int redeem(State state, int ticket) noexcept nogil
cdef int arrival(State state, int kind, int segment) noexcept nogil
