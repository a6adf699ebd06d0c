cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..ledger cimport Sum
from ..moves cimport Moves
from .track cimport Track

cdef bint has_bag(BaseGame base) noexcept nogil
cdef int loot_of(int award) noexcept nogil

@cython.final
cdef class Robbers:
    cdef int[c.MAX_PLAYERS] space
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Robbers other) noexcept nogil
    cpdef int space_of(self, int player) noexcept nogil
    cdef int second_player(self, BaseGame base) noexcept nogil
    cdef int objection_to_space(self, BaseGame base, Track track, int markers, int player, int space) noexcept nogil
    cdef void list_spaces(self, BaseGame base, Track track, int markers, int player, Moves moves) noexcept nogil
    cdef void put(self, BaseGame base, int player, int space, int cause) noexcept nogil
    cdef bint can_rob(self, Track track, int player, int award) noexcept nogil
    @cython.locals(able=int)
    cdef int next_to_rob(self, BaseGame base, Track track) noexcept nogil
    cdef int most_loot(self, Track track, int player) noexcept nogil
    cdef bint has_choice(self, Track track, int player) noexcept nogil
    cdef void list_loot(self, Track track, int player, Moves moves) noexcept nogil
    cdef int victim(self, Track track, int player, int loot) noexcept nogil
    cdef void rob(self, BaseGame base, Track track, Sum total, int player, int loot) noexcept nogil
    cdef void go_along(self, BaseGame base, int start, int end) noexcept nogil
    cdef void final_scoring(self, BaseGame base, Sum total) noexcept nogil
