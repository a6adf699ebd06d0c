from ..._engine.base_game cimport BaseGame
from ..._engine.board cimport Board
from ..._engine.expansions.crops cimport Crops
from ..._engine.expansions.dragon cimport Fairy, Walk
from ..._engine.expansions.ferries cimport Ferries
from ..._engine.expansions.gold cimport Gold
from ..._engine.expansions.messengers cimport Messages
from ..._engine.expansions.track cimport Track
from ..._engine.features cimport Features
from ..._engine.figures cimport Figures
from ..._engine.state cimport State
from .tape cimport Head

cdef inline void carry_layout(Head* head, Board board, Features features, int most_tiles) noexcept nogil
cdef inline void carry_rest(Head* head, State state, int most_tiles) noexcept nogil
cdef inline void carry_base(Head* head, BaseGame base, int most_tiles) noexcept nogil
cdef inline void carry_features(Head* head, Features features) noexcept nogil
cdef inline void carry_figures(Head* head, Figures figures) noexcept nogil
cdef inline void carry_gold(Head* head, Gold gold, int most_tiles) noexcept nogil
cdef void carry_pieces(Head* head, State state) noexcept nogil
cdef void carry_small_pieces(Head* head, State state) noexcept nogil
cdef void carry_ferries(Head* head, Ferries ferries) noexcept nogil
cdef void carry_track(Head* head, Track track) noexcept nogil
cdef void carry_messages(Head* head, Messages messages) noexcept nogil
cdef void carry_crops(Head* head, Crops crops) noexcept nogil
cdef void carry_dragon(Head* head, Walk walk, Fairy fairy) noexcept nogil
