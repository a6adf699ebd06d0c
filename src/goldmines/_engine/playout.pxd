cimport cython

from .base_game cimport BaseGame
from .moves cimport Moves
from .rng cimport Rng
from .state cimport State

cdef inline Py_ssize_t guess_placement(State state, Py_ssize_t tile_type, Rng rng) noexcept nogil
@cython.locals(guess=Py_ssize_t)
cdef void draw_and_place(State state, Rng rng) noexcept nogil
cdef void play_out(State state, Rng rng, Moves moves) noexcept nogil
cdef void play_by_guessing(State state, Rng rng, Moves moves) noexcept nogil
cdef void play_by_listing(State state, Rng rng, Moves moves) noexcept nogil
cdef void play_plainly(State state, Rng rng, Moves moves) noexcept nogil
@cython.locals(tile_type=Py_ssize_t)
cdef void play_plain_turns(State state, BaseGame base, Rng rng) noexcept nogil
cdef inline int any_listed(State state, Rng rng, Moves moves) noexcept nogil
