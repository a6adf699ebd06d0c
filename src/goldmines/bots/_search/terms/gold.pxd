from ...._engine.state cimport State
from ..bag cimport Bag
from ..estimate cimport Estimate

cdef double worth_of_share(State state, int player, int nuggets, int owners) noexcept nogil
cdef void weigh_holdings(Estimate estimate, State state, Bag bag) noexcept nogil
cdef void ignore_points(Estimate estimate, State state) noexcept nogil
cpdef list in_reach(State state)
