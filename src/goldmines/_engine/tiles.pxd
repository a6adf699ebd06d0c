from . cimport codes as c

cdef signed char[c.MAX_TYPES] PILE, SEGMENT_COUNT, DISTINCT_ROTATIONS
cdef int[c.MAX_TYPES] TILE_MARKS, SEGMENT_MARKS, FIELDS, BLOCKS
cdef unsigned short[c.MAX_SHAPES] EDGES, REFUSALS
cdef signed char[c.MAX_SHAPES * 4] EDGE_KIND
cdef signed char[c.MAX_SHAPES * c.PORTS] ON_PORT
cdef signed char[c.MAX_SHAPES * c.MAX_SPOTS] ON_SPOT
cdef signed char[c.MAX_FACES] SPOT
cdef short[c.MAX_FACES] NUMBERS, FEATURE, ENDS, BORDERS
cdef int[c.MAX_FACES] MARKS

cdef int on_side(int shape, int side) noexcept nogil
