from .state cimport State

cdef int FOLLOWERS

cdef inline bint take_steps(State state, int first) noexcept nogil
cdef inline bint has(State state, int expansion) noexcept nogil
cdef inline bint ask(State state, int phase, int decider) noexcept nogil
cdef inline void carry_on(State state, int step) noexcept nogil
cdef inline void begin_turn(State state) noexcept nogil
cpdef void end_game(State state, bint scored) noexcept nogil
cpdef bint is_between_turns(State state) noexcept nogil
cdef void set_up(State state) noexcept nogil
cdef void start(State state, int start_tile) noexcept nogil
cdef void play(State state, int move) noexcept nogil
cdef void follow_the_deal(State state) noexcept nogil
cdef void make_move(State state, int move) noexcept nogil
cdef void draw(State state, int tile_type) noexcept nogil
cdef void lay_tile(State state, Py_ssize_t opening, Py_ssize_t shape) noexcept nogil
cdef void place_tile(State state, Py_ssize_t opening, Py_ssize_t turns) noexcept nogil
cdef inline void decide_on_figure(State state, int action, int target, int detail) noexcept nogil
cdef inline bint acts_before_figure(State state) noexcept nogil
cdef bint steps_before_figure(State state, int first) noexcept nogil
cdef bint steps_after_figure(State state, int first) noexcept nogil
cdef inline bint steps_after_scoring(State state, int first) noexcept nogil
cdef bint pay_out(State state, int step) noexcept nogil
cdef bint ask_then(State state, int phase, int decider, int step) noexcept nogil
cdef void change_turns(State state) noexcept nogil
cdef void make_rarer_move(State state, int action, int target, int detail) noexcept nogil
cdef void play_in_place_of_figure(State state, int action, int target, int detail) noexcept nogil
