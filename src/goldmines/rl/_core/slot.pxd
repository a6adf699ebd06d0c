cimport cython
from libc.stdint cimport uint64_t

from ..._engine.board cimport Board
from ..._engine.deck cimport Deck
from ..._engine.expansions.gold cimport Gold
from ..._engine.expansions.river cimport River
from ..._engine.expansions.traders cimport Traders
from ..._engine.features cimport Features
from ..._engine.figures cimport Figures
from ..._engine.ledger cimport Ledger
from ..._engine.state cimport State
from ..._engine.base_game cimport BaseGame
from .encoder cimport Encoder

@cython.final
cdef class Slot:
    cdef Encoder encoder
    cdef list buffers
    cdef object buffer_of_moves
    cdef short* observation
    cdef signed char* mask
    cdef int* legal
    cdef int* moves
    cdef State state
    cdef BaseGame base
    cdef Board board
    cdef Features features
    cdef Deck deck
    cdef Figures figures
    cdef Ledger ledger
    cdef Gold gold
    cdef River river
    cdef Traders traders
    cdef readonly uint64_t seed
    cdef readonly bint is_loaded
    cdef int legal_count, move_count, room_for_moves, chosen

    cdef inline make_room(self, int count)
    cdef inline note(self, int move)
    cdef bint choose(self, long long action) noexcept nogil
    cdef void fetch_objects(self) noexcept nogil
    cdef void fetch_arrays(self) noexcept nogil
    cpdef tuple history(self)
