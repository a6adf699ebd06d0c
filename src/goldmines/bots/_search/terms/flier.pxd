from ...._engine.state cimport State
from ..bag cimport Bag
from ..estimate cimport Estimate
from ..stakes cimport Stakes

cdef void weigh(Estimate estimate, State state, Stakes stakes, Bag bag) noexcept nogil
