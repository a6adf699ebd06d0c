cimport cython

from .moves cimport Moves
from .rng cimport Rng
from .state cimport State

@cython.locals(guess=Py_ssize_t)
cdef void draw_and_place(State state, Rng rng) noexcept nogil
cdef void play_out(State state, Rng rng, Moves moves) noexcept nogil
cdef void play_by_guessing(State state, Rng rng, Moves moves) noexcept nogil
cdef void play_by_listing(State state, Rng rng, Moves moves) noexcept nogil
cdef inline int any_listed(State state, Rng rng, Moves moves) noexcept nogil
