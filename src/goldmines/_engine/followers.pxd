from .base_game cimport BaseGame
from .moves cimport Moves

cdef int key_of(BaseGame base, int segment) noexcept nogil
cdef int spot_of(BaseGame base, int segment) noexcept nogil
cdef bint belongs_to(BaseGame base, int figure, int player) noexcept nogil
cdef int ground_of(BaseGame base, int figure) noexcept nogil
cdef int feature_of(BaseGame base, int figure) noexcept nogil
cdef int find(BaseGame base, int player, int kind, int segment) noexcept nogil
cdef int named(BaseGame base, int player, int target, int detail) noexcept nogil
cdef int move_naming(BaseGame base, int action, int figure) noexcept nogil
cdef void offer(BaseGame base, int action, int figure, Moves moves) noexcept nogil
cdef void send_back(BaseGame base, int figure) noexcept nogil
cdef void send_back_the_lonely(BaseGame base) noexcept nogil
cdef bint has_company(BaseGame base, int figure) noexcept nogil
