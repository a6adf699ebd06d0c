cimport cython

from .expansions.flier cimport Flier
from .expansions.gold cimport Gold
from .expansions.river cimport River
from .expansions.traders cimport Traders
from .census cimport Census
from .base_game cimport BaseGame

@cython.final
cdef class State:
    cdef readonly int rules, phase, decider, tile
    cdef int last_player, forfeited
    cdef BaseGame base
    cdef readonly Gold gold
    cdef River river
    cdef readonly Traders traders
    cdef Flier flier
    cdef Census census
    cdef char[c.PADDING] padding

    cdef void copy_from(self, State other) noexcept nogil
