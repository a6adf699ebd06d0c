from .state cimport State

cdef int FOLLOWERS

cdef void start(State state, int start_tile) noexcept nogil
cdef void play(State state, int move) noexcept nogil
cdef void draw(State state) noexcept nogil
cdef void draw_until_one_fits(State state) noexcept nogil
cdef bint draw_one(State state) noexcept nogil
cdef void lay_tile(State state, int opening, int shape) noexcept nogil
cdef void place_tile(State state, int opening, int turns) noexcept nogil
cdef void score_turn(State state) noexcept nogil
cdef void share_gold(State state) noexcept nogil
cdef void end_turn(State state) noexcept nogil
cpdef void end_game(State state, bint scored) noexcept nogil
