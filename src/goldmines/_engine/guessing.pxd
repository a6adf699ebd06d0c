cimport cython

from .moves cimport Moves
from .rng cimport Rng
from .state cimport State

cdef unsigned long long EACH_BYTE, GATHERER

@cython.locals(ticket=Py_ssize_t)
cdef inline void place_follower_or_pass(State state, Rng rng) noexcept nogil
cdef void lay_nugget(State state, Rng rng) noexcept nogil
@cython.locals(first_other=int, first_placement=int, first_arrival=int, tickets=int, ticket=int, is_made=bint)
cdef void decide_on_figure(State state, Rng rng, Moves moves) noexcept nogil
@cython.locals(count=Py_ssize_t, player=cython.schar)
cdef inline void list_fairys_tickets(State state, Moves moves) noexcept nogil
cdef inline bint move_fairy(State state, Moves moves, int figure) noexcept nogil
cdef inline void list_other_tickets(State state, Moves moves) noexcept nogil
cdef bint make_other_move(State state, int move) noexcept nogil
@cython.locals(index=int, holders=cython.ulonglong, byte=cython.ulonglong, free=cython.uint, fields=cython.uint, blocks=cython.uint, in_hand=cython.uint, helpers=cython.uint)
cdef inline unsigned int placement_tickets(State state) noexcept nogil
cdef inline unsigned int lowest_bits(unsigned long long eight_bytes) noexcept nogil
@cython.locals(_=int, kind=int)
cdef bint place(State state, unsigned int tickets, int number) noexcept nogil
cdef int arrival_tickets(State state) noexcept nogil
@cython.locals(in_hand=int, segment=int, is_free=bint)
cdef bint arrive(State state, int ticket) noexcept nogil
cdef bint may_be_open(State state, int segment) noexcept nogil
cdef bint make_rarer_move(State state, Rng rng) noexcept nogil
@cython.locals(_=int)
cdef bint put_mage_or_witch(State state, Rng rng) noexcept nogil
