cimport cython

from ...._engine.state cimport State
from .work cimport Level, Work

cdef int projected_lead(State state, int player) noexcept nogil
cdef int lead_after_turn(Work work, State state, Level level, int player) noexcept nogil
@cython.locals(best=int)
cdef int greediest_lead(Work work, State state, Level level, int player) noexcept nogil
cpdef int lead_after_plan(Work work, list plan, int player)
cpdef list plans_from(Work work, list start)
