cimport cython
from libc.stdint cimport uint64_t

from ..._engine.rng cimport Rng
from .actions cimport Actions

cdef int USUAL_MOVES_A_TILE

@cython.final
cdef class Slots:
    cdef Py_ssize_t size, width, room_for_moves
    cdef int most_actions, memo_size, most_moves_a_step
    cdef list buffers
    cdef object buffer_of_moves
    cdef uint64_t* seed
    cdef int* is_loaded
    cdef int* move_count
    cdef int* legal_count
    cdef int* chosen
    cdef int* row_length
    cdef int* memo_length
    cdef int* moves
    cdef short* notes

    cdef int* new_column(self) except NULL
    cdef attach(self, object buffer)
    cdef inline short* legal(self, Py_ssize_t number) noexcept nogil
    cdef inline short* memo(self, Py_ssize_t number) noexcept nogil
    cdef void begin(self, Py_ssize_t number, uint64_t seed, bint is_loaded) noexcept nogil
    cdef void offer(self, Py_ssize_t number, Actions actions) noexcept nogil
    @cython.locals(longest=int, index=int)
    cdef int choose(self, object buffer) except -2
    cdef sample(self, Rng rng, object buffer)
    cdef inline void fetch_ahead(self, Py_ssize_t number) noexcept nogil
    cdef add_room(self, Py_ssize_t count)
    cdef void note(self, Py_ssize_t number, int move) noexcept nogil
    @cython.locals(index=Py_ssize_t)
    cdef list moves_of(self, Py_ssize_t number)
