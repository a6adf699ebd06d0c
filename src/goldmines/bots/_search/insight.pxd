from ..._engine.state cimport State
from .evaluator cimport Evaluator

cpdef list collect(Evaluator evaluator, int players)
cpdef list estimates(Evaluator evaluator, State state)
cpdef tuple itemise(Evaluator evaluator, State state)
