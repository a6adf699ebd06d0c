from ...._engine.state cimport State
from ..estimate cimport Estimate

cdef void weigh_holdings(Estimate estimate, State state) noexcept nogil
cdef bint may_earn_another_turn(State state) noexcept nogil
