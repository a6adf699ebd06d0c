cimport cython

from .. cimport codes as c
from ..base_game cimport BaseGame
from ..moves cimport Moves

cdef bint is_lake(BaseGame base, int tile) noexcept nogil
@cython.locals(is_road=bint)
cdef inline int road_on(BaseGame base, int tile, int side) noexcept nogil
cdef int tile_beside(BaseGame base, int tile, int side) noexcept nogil
@cython.locals(is_same=bint, found=int)
cdef int way_out(BaseGame base, int tile, int entry) noexcept nogil
cdef bint joins_roads(BaseGame base, int tile, int berth) noexcept nogil
cdef void close_once(BaseGame base, int feature) noexcept nogil
cdef void revise_closed(BaseGame base, int lake) noexcept nogil

@cython.final
cdef class Ferries:
    cdef int known, count, movable_count
    cdef bint is_new
    cdef short[4] movable
    cdef signed char[c.MAX_TILES] berth
    cdef short[c.MAX_TILES] mooring
    cdef short[c.MAX_SEGMENTS] members, stamp
    cdef char[c.PADDING] padding

    cdef void copy_from(self, Ferries other) noexcept nogil
    cpdef int berth_at(self, int tile) noexcept nogil
    cdef bint touches(self, int tile, int side) noexcept nogil
    cpdef bint may_move(self, int tile) noexcept nogil
    cdef inline void begin(self, BaseGame base) noexcept nogil
    @cython.locals(found=int, tile=Py_ssize_t)
    cdef inline bint may_be_met(self, BaseGame base) noexcept nogil
    cdef void find_movable(self, BaseGame base) noexcept nogil
    @cython.locals(sides=int, side=int, road=int, is_met=bint)
    cdef int sides_to_ferries(self, BaseGame base) noexcept nogil
    cdef int first_ferry(self, BaseGame base, int side) noexcept nogil
    cdef bint asks(self) noexcept nogil
    cdef void list_moves(self, BaseGame base, Moves moves) noexcept nogil
    @cython.locals(is_legal=bint)
    cdef void list_berths(self, BaseGame base, int tile, Moves moves) noexcept nogil
    cdef int objection(self, BaseGame base, int action, int target, int berth) noexcept nogil
    @cython.locals(was_new=bint, is_this=bint)
    cdef void play(self, BaseGame base, int action, int target, int berth) noexcept nogil
    @cython.locals(holder=int)
    cdef void lift(self, BaseGame base, int tile) noexcept nogil
    @cython.locals(sides=int, side=int)
    cdef void reconnect(self, BaseGame base, int segment) noexcept nogil
