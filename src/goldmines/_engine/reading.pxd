from . cimport choices, scoring, tiles
from . cimport codes as c
from .state cimport State
from .survey cimport Survey

cpdef int turn_player(State state)
cpdef int to_move(State state)
cpdef int tile_count(State state)
cpdef int drawn_count(State state)
cpdef list undrawn(State state)
cpdef list log(State state)
cpdef tuple points_for(State state, int category)
cpdef tuple supply_of(State state, int figure)
cpdef tuple nuggets_held(State state)
cpdef int nuggets_on(State state, int tile)
cpdef list nuggets_in_reach(State state)
cpdef tuple goods_held(State state, int good)
cpdef int tile_at(State state, int key)
cpdef int key_of(State state, int tile)
cpdef int shape_of(State state, int tile)
cpdef list open_keys(State state)
cpdef bint fits(State state, int key, int kind)
cpdef list figures(State state)
cpdef int segment_at(State state, int tile, int spot)
cpdef int spot_of(State state, int segment)
cpdef int feature_of(State state, int segment)
cpdef list segments_of(State state, int feature)
cpdef tuple appraisal(State state, int feature)
