cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..deck cimport Deck
from ..moves cimport Moves
from ..rng cimport Rng
from .mage cimport Magic

cdef bint shows(int tile_type, int mark) noexcept nogil
cdef int first_volcano(Deck deck) noexcept nogil
cdef void hold_back(Deck deck, Rng rng) noexcept nogil
cdef void hold_back_quickly(Deck deck, Rng rng) noexcept nogil
@cython.locals(held=int, position=int)
cdef int move_early_dragons_last(Deck deck) noexcept nogil
@cython.locals(is_early=bint)
cdef int objection_to_draw(BaseGame base, int tile_type) noexcept nogil
cdef void tile_placed(BaseGame base) noexcept nogil
cdef int objection_to_portal(BaseGame base, int figure, int tile) noexcept nogil
cdef int objection_to_arriving(BaseGame base, int segment) noexcept nogil
cdef int city_of_princess(BaseGame base) noexcept nogil
cdef int knight_named(BaseGame base, int target, int detail) noexcept nogil
cdef int princess_move(BaseGame base, int figure) noexcept nogil
cdef void list_knights(BaseGame base, Moves moves) noexcept nogil
cdef int objection_to_princess(BaseGame base, int target, int detail) noexcept nogil

@cython.final
cdef class Fairy:
    cdef public int tile, player, kind, segment
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Fairy other) noexcept nogil
    cdef bint is_with(self, BaseGame base, int figure) noexcept nogil
    cdef inline bint may_join(self, BaseGame base, int figure) noexcept nogil
    cdef void list_moves(self, BaseGame base, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, int target, int detail) noexcept nogil
    cdef void play(self, BaseGame base, int target, int detail) noexcept nogil
    cdef void join(self, BaseGame base, int figure) noexcept nogil
    cdef void notice_leaving(self, BaseGame base) noexcept nogil

@cython.final
cdef class Walk:
    cdef readonly int length, walker
    cdef int[c.DRAGON_STEPS + 1] path
    cdef int step_count
    cdef int[4] step
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Walk other) noexcept nogil
    cpdef int tile_on_path(self, int index) noexcept nogil
    cdef void begin(self, BaseGame base) noexcept nogil
    cdef bint asks(self, BaseGame base, Fairy fairy) noexcept nogil
    cdef inline void consider(self, BaseGame base, Fairy fairy, int key) noexcept nogil
    @cython.locals(visits=int)
    cdef inline bint is_fresh(self, int tile) noexcept nogil
    cdef void list_moves(self, Moves moves) noexcept nogil
    @cython.locals(apart=int)
    cdef int objection(self, BaseGame base, Fairy fairy, int action, int target) noexcept nogil
    @cython.locals(still_held=int)
    cdef void play(self, BaseGame base, Magic magic, int target) noexcept nogil
    cdef int quick_choice(self, BaseGame base, Moves moves) noexcept nogil
