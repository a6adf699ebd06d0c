cimport cython
from libc.stdint cimport uint64_t

from ..._engine cimport codes as c
from ..._engine.moves cimport Moves
from ..._engine.rng cimport Rng
from ..._engine.state cimport State
from .encoder cimport Encoder
from .slot cimport Slot

@cython.locals(players=int, own=int, total=int, winners=int, winner_count=int)
cdef double standing(State state, int player, bint by_score) noexcept nogil
cpdef list standings(State state, bint by_score)
@cython.locals(rng=Rng)
cpdef uint64_t next_seed(uint64_t seed)

@cython.final
cdef class Stepper:
    cdef Encoder encoder
    cdef list slots, buffers
    cdef State opening
    cdef bint shuffles, by_score
    cdef Rng rng
    cdef Moves outcomes
    cdef double[c.MAX_PLAYERS] before
    cdef long long* to_move
    cdef float* rewards
    cdef signed char* done
    cdef int* scores

    cpdef report_to(self, object to_move, object rewards, object done, object scores)
    @cython.locals(slot=Slot)
    cpdef deal(self, int number, uint64_t seed)
    @cython.locals(slot=Slot)
    cpdef load(self, int number, uint64_t seed, State state)
    @cython.locals(to_move=int)
    cdef show(self, int number, Slot slot)
    @cython.locals(slot=Slot)
    cpdef int step(self, object buffer) except -2
    @cython.locals(slot=Slot)
    cdef fetch_ahead(self, int number)
    cdef play(self, int number, Slot slot)
    cdef draw_lots(self, Slot slot)
    @cython.locals(slot=Slot)
    cpdef sample(self, uint64_t seed, object buffer)
