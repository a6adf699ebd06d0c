cimport cython

from .. cimport codes as c
from ..ledger cimport Sum
from ..survey cimport Survey
from ..table cimport Table

cdef int POINTS_FOR_MOST_GOODS

cdef void set_up(Table table) noexcept nogil
cdef int objection_to_builder(Table table, int segment) noexcept nogil
cdef int objection_to_pig(Table table, int segment) noexcept nogil
cdef int objection_to_joining(Table table, int segment) noexcept nogil
cdef void add_terms(Table table, Survey survey, int player) noexcept nogil

@cython.final
cdef class Traders:
    cdef bint in_extra_turn, builder_extended
    cdef int[c.GOODS * c.MAX_PLAYERS] goods
    cdef char[c.PADDING] padding

    cdef void load(self, Traders other) noexcept nogil
    cdef void tile_placed(self, Table table) noexcept nogil
    cdef bint grant_extra_turn(self, Table table) noexcept nogil
    cdef void collect_goods(self, Table table, int completed) noexcept nogil
    cdef void final_scoring(self, Table table, Sum total) noexcept nogil
