cimport cython
from libc.stdint cimport uint64_t

from .expansions.messengers cimport Messages
from .moves cimport Moves
from .recycling cimport Recycler
from .rng cimport Rng
from .state cimport State

@cython.final
cdef class Workspace:
    cdef State state
    cdef Moves moves
    cdef Rng rng

cdef list idle_workspaces
cdef Recycler usual_states, larger_states

cdef Workspace borrow_workspace()
cpdef stack(State state, bytes deck)
cpdef State start(int players, int rules, int start_tile, bytes deck, bytes rolls, bytes messages)
cpdef bytes shuffled(bytes types, uint64_t seed, bint holds_back_dragons=*)
@cython.locals(recycler=Recycler)
cpdef State copy(State state)
cpdef int try_move(State state, int move) noexcept
cpdef tuple scores(State state)
cpdef tuple projected_scores(State state)
cpdef tuple play_out(State state, uint64_t seed)
cpdef void forfeit(State state, int player) noexcept
cpdef load_dice(State state, bytes rolls)
cpdef bytes dealt_rolls(bytes deck, uint64_t seed)
cpdef void draw_by_hand(State state) noexcept
cpdef void put_back(State state) noexcept
cpdef replay(State state, list moves)
cpdef list with_chance(State state, list moves)
cpdef load_messages(State state, bytes messages)
@cython.locals(pile=Messages, rng=Rng)
cpdef bytes dealt_messages(uint64_t seed)
