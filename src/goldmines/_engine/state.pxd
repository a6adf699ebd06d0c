cimport cython

from .expansions.gold cimport Gold
from .expansions.river cimport River
from .expansions.traders cimport Traders
from .survey cimport Survey
from .table cimport Table

@cython.final
cdef class State:
    cdef readonly int rules, phase, tile
    cdef int last_player, forfeited
    cdef Table table
    cdef Gold gold
    cdef River river
    cdef Traders traders
    cdef Survey survey
    cdef char[c.PADDING] padding

    cdef void load(self, State other) noexcept nogil
