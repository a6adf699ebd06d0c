from ..._engine.state cimport State
from .judge cimport Judge

cpdef void draw_by_hand(State state) noexcept
cpdef void put_back(State state) noexcept
cpdef list collect(Judge judge, int players)
cpdef tuple itemise(Judge judge, State state)
