cimport cython
from libc.stdint cimport uint64_t

from .base_game cimport BaseGame
from .state cimport State

@cython.locals(mixed=uint64_t)
cdef inline uint64_t fact(uint64_t what, uint64_t first, uint64_t second) noexcept nogil
cdef int place_of(BaseGame base, int segment) noexcept nogil
cpdef bint is_laid(State state) noexcept nogil
@cython.locals(total=uint64_t, roll=int)
cpdef uint64_t position_key(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_base_game(BaseGame base) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_turn(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_gold(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_traders(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_ferries(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_magic(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_track(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_robbers(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_messages(State state) noexcept nogil
@cython.locals(total=uint64_t)
cdef uint64_t of_dragon(State state) noexcept nogil
