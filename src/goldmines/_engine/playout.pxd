cimport cython

from . cimport choices, turn
from . cimport codes as c
from .moves cimport Moves
from .rng cimport Rng
from .state cimport State

@cython.locals(guess=int)
cdef void draw_and_place(State state, Rng rng) noexcept nogil
cdef void play_out(State state, Rng rng, Moves moves) noexcept nogil
