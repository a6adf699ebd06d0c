from ...._engine.state cimport State
from .work cimport Level, Work

cpdef tuple win_and_lead_after(Work work, list plan, int player)
cdef void settle(Work work, State state, Level level) noexcept nogil
cdef void take_mean(Work work, State state, Level level) noexcept nogil
cdef void take_best(Work work, State state, Level level) noexcept nogil
cdef bint is_better(Level level, Level other, int player) noexcept nogil
