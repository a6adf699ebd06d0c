cimport cython
from libc.stdint cimport uint64_t

from ..._engine cimport codes as c
from ..._engine.moves cimport Moves
from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from .encoder cimport Encoder
from .lookahead cimport Lookahead
from .shelf cimport Shelf
from .slots cimport Slots

@cython.locals(players=int, own=int, total=int, winners=int, winner_count=int)
cdef double standing(State state, int player, bint by_score) noexcept nogil
cpdef list standings(State state, bint by_score)
@cython.locals(rng=Rng)
cpdef uint64_t next_seed(uint64_t seed)

@cython.final
cdef class Stepper:
    cdef Encoder encoder
    cdef Slots slots
    cdef Shelf shelf
    cdef State state, opening
    cdef bint shuffles, by_score, is_due
    cdef cython.pymutex busy
    cdef Rng rng
    cdef Moves outcomes
    cdef double[c.MAX_PLAYERS] before
    cdef list buffers
    cdef short* observation
    cdef signed char* mask
    cdef long long* to_move
    cdef float* rewards
    cdef signed char* done
    cdef int* scores
    cdef char[c.PADDING] padding

    cpdef tuple widths(self)
    cpdef attach(self, list arrays)
    cdef void deal(self, Py_ssize_t number, uint64_t seed) noexcept nogil
    cdef load(self, Py_ssize_t number, uint64_t seed, State state)
    cdef void begin(self, Py_ssize_t number, uint64_t seed, bint is_loaded) noexcept nogil
    cdef inline short* observation_of(self, Py_ssize_t number) noexcept nogil
    cdef inline signed char* mask_of(self, Py_ssize_t number) noexcept nogil
    cdef void show(self, Py_ssize_t number) noexcept nogil
    cpdef catch_up(self)
    cdef void play_all(self) noexcept nogil
    cdef void look_to(self, Py_ssize_t number, Lookahead ahead) noexcept nogil
    cdef void play(self, Py_ssize_t number) noexcept nogil
    cdef void make(self, Py_ssize_t number, int move) noexcept nogil
    cdef void draw_lots(self, Py_ssize_t number) noexcept nogil
    cdef tuple history(self, Py_ssize_t number)
