from ...._engine.state cimport State
from .draft cimport Draft

cpdef write(Draft draft, State state)
cdef write_game(Draft draft, State state)
cdef write_players(Draft draft, State state)
cdef write_unseen(Draft draft, State state)
cdef write_awards(Draft draft, State state)
