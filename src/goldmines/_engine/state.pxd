cimport cython

from .expansions.crops cimport Crops
from .expansions.dragon cimport Fairy, Walk
from .expansions.ferries cimport Ferries
from .expansions.mage cimport Magic
from .expansions.messengers cimport Messages
from .expansions.robbers cimport Robbers
from .expansions.track cimport Track
from .expansions.flier cimport Flier
from .expansions.gold cimport Gold
from .expansions.river cimport River
from .expansions.traders cimport Traders
from .census cimport Census
from .base_game cimport BaseGame

cdef Ferries UNUSED_FERRIES
cdef Magic UNUSED_MAGIC
cdef Track UNUSED_TRACK
cdef Robbers UNUSED_ROBBERS
cdef Messages UNUSED_MESSAGES
cdef Crops UNUSED_CROPS
cdef Walk UNUSED_WALK
cdef Fairy UNUSED_FAIRY

@cython.final
cdef class State:
    cdef readonly int rules, phase, decider, tile
    cdef readonly int step, forfeited
    cdef int last_player
    cdef BaseGame base
    cdef readonly Gold gold
    cdef readonly River river
    cdef readonly Traders traders
    cdef readonly Flier flier
    cdef readonly Ferries ferries
    cdef readonly Magic magic
    cdef readonly Track track
    cdef readonly Robbers robbers
    cdef readonly Messages messages
    cdef readonly Crops crops
    cdef readonly Walk walk
    cdef readonly Fairy fairy
    cdef Census census
    cdef char[c.PADDING] padding

    cdef void copy_from(self, State other) noexcept nogil
