"""The engine's limits and its names for things. The build turns each into a C constant."""

COMPILED = False  # True inside compiled modules, whose arrays need no allocating.
NONE = -1
CHANCE = -2  # In place of a player, where a decision is nobody's.

# Limits
MAX_PLAYERS = 6
MAX_EXPANSIONS = 20
MAX_DECK = 300
MAX_TILES = MAX_DECK + 1
MAX_OPENINGS = 2 * MAX_TILES + 2 + 1  # Those round a straight line, and a spare.
TILE_CELLS = MAX_OPENINGS
NO_CELL = TILE_CELLS + MAX_TILES
MAX_CELLS = NO_CELL + 1
MAX_MOVES = 4 * MAX_OPENINGS
MAX_FIGURES = 16 * MAX_PLAYERS
SEGMENT_BITS = 3
TILE_SEGMENTS = 1 << SEGMENT_BITS
BLOCK = 9
MAX_SEGMENTS = MAX_TILES * TILE_SEGMENTS
MAX_CLOSED = TILE_SEGMENTS + BLOCK  # A tile's segments, the monasteries round it, a spare.
MAX_CITIES = 4 * MAX_TILES + 1  # One on every side, and a spare.
MAX_TERMS = 8
MAX_TYPES = 160
MAX_SHAPES = 4 * MAX_TYPES
MAX_FACES = MAX_SHAPES * TILE_SEGMENTS
MAX_SPOTS = 32
DIE_FACES = 3
LISTER_SLOTS = 7489  # A prime that spreads the moves of an ordinary board evenly.
FEW_MOVES = 64  # So many are sorted sooner by counting.
PADDING = 128  # Ends each small object, or two threads' objects would fight over a cache line.
GUESSES = 64  # A playout tries so many random placements before it lists them. One in five fits.

# Cells: see `keys`
ORIGIN = 320
EASTWARD = 986  # Cells whose keys are equal modulo HASH_SLOTS then lie over 25 steps apart.
START_KEY = ORIGIN * EASTWARD + ORIGIN
HASH_SLOTS = 1024  # More than MAX_CELLS, so that one is always free.
PROBE_STEP = 397  # Odd, so that it reaches every slot.

NORTH, EAST, SOUTH, WEST = range(4)  # The sides

# Features cross a side at its four *ports*: its second half-edge, its middle twice, its first.
PORTS = 16
MIDDLE_PORT = 1
OUTER_PORTS = 0b1001
ACROSS = 0b1011  # port ^ ACROSS is the neighbour's port that meets it.
EACH_SIDE = 0x1111  # Where each side has four bits, the lowest of each.

# The rules in force, as bits
WITH_GOLD = 1 << 0
WITH_RIVER = 1 << 1
WITH_ABBOT = 1 << 2
WITH_INNS = 1 << 3
WITH_TRADERS = 1 << 4
WITH_FLIER = 1 << 5
NO_FARMERS = 1 << MAX_EXPANSIONS
CHEAP_TINY_CITY = 2 << MAX_EXPANSIONS
MANUAL_DRAW = 4 << MAX_EXPANSIONS

# The steps of a turn, in the order of `turn.take_steps`
STEP_DRAW, STEP_TILE, STEP_GOLD, STEP_FIGURE, STEP_ROLL, STEP_LAND = range(6)
STEP_SCORING, STEP_TAKE = range(6, 8)

# Phases, which are the kinds of decision
PHASE_DRAW, PHASE_TILE, PHASE_GOLD, PHASE_FIGURE, PHASE_TAKE, PHASE_OVER, PHASE_ROLL = range(7)
PHASE_LAND = 7

# A move is action << ACTION_SHIFT | target << TARGET_SHIFT | detail, so moves sort into their
# documented order. The target is a cell's key or a tile type. The detail is a small number,
# such as a rotation or a spot.
ACTION_SHIFT = 26
TARGET_SHIFT = 6
TARGET_MASK = (1 << 20) - 1
DETAIL_MASK = (1 << TARGET_SHIFT) - 1
THIS_TILE = 0  # The target of a figure move on the tile just placed. No cell has this key.

# Actions. One that places a figure is also the name of that kind of figure.
DO_DRAW, DO_TILE, DO_GOLD, DO_TAKE = range(4)
DO_FOLLOWER, DO_BIG, DO_ABBOT, DO_BUILDER, DO_PIG, DO_RECALL, DO_ROLL, DO_FLY = range(4, 12)
DO_PASS = 31  # The highest that fits in a move, so that it is always listed last.
FIRST_FIGURE, LAST_FIGURE = DO_FOLLOWER, DO_PIG
SUPPLY_SLOTS = 16  # A player's supply is indexed by the kind of figure.

# What lies on an edge (the first four), and the kinds of feature (all but the river)
KIND_ROAD, KIND_CITY, KIND_FIELD, KIND_RIVER, KIND_MONASTERY, KIND_GARDEN = range(6)

# What a segment or a tile shows, as bits
MARK_PENNANT = 1 << 0
MARK_INN = 1 << 1
MARK_CATHEDRAL = 1 << 2
MARK_WINE = 1 << 3
MARK_GRAIN = 1 << 4
MARK_CLOTH = 1 << 5
MARK_GOLD = 1 << 6
MARK_FLIER = 1 << 7
MARK_DIAGONAL = 1 << 8
MARK_FERRY = 1 << 9
MARK_MAGIC = 1 << 10
MARK_ROBBER = 1 << 11
MARK_CLUB = 1 << 12
MARK_SHIELD = 1 << 13
MARK_PITCHFORK = 1 << 14
MARK_VOLCANO = 1 << 15
MARK_DRAGON = 1 << 16
MARK_PORTAL = 1 << 17
MARK_PRINCESS = 1 << 18
GOODS = 3
ROLLING_MARKS = MARK_FLIER  # A tile with one of these may bring a roll of the die.
POINTING_MARKS = (
    MARK_FLIER  # These turn with their tile, so that no two of its rotations are alike.
)

# The parts of the deck, in the order they are drawn
PILE_RIVER, PILE_LAKE, PILE_LAND = range(3)

POINTS_A_CITY = 3  # For a field.

# What points are scored for
FOR_ROAD, FOR_CITY, FOR_MONASTERY, FOR_FIELD, FOR_GOLD, FOR_GOODS = range(6)
CATEGORIES = 6

# The terms of a sum
TERM_TILES, TERM_PENNANTS, TERM_CITIES, TERM_TINY_CITY, TERM_NUGGETS = range(5)
TERM_INN, TERM_CATHEDRAL, TERM_PIG, TERM_WINE, TERM_GRAIN, TERM_CLOTH = range(5, 11)

# Entries in the ledger: (entry, player, what, where), or (LOG_TERM, term, count, each)
LOG_TILE, LOG_DISCARD, LOG_FIGURE, LOG_RETURN, LOG_TERM, LOG_SCORE, LOG_END = range(7)
LOG_NUGGET, LOG_TAKE, LOG_LEFTOVER, LOG_GOODS, LOG_EXTRA_TURN, LOG_ROLL = range(7, 13)

# Why a move is not legal. Each name, in lower case, is the `code` of an `IllegalMove`.
LEGAL = 0
WHY_GAME_OVER, WHY_WRONG_PHASE, WHY_NOT_IN_BAG, WHY_RIVER_FIRST = range(1, 5)
WHY_CELL_TAKEN, WHY_NOT_ADJACENT, WHY_EDGE_MISMATCH = range(5, 8)
WHY_NO_SUCH_SPOT, WHY_NO_FIGURE, WHY_OCCUPIED, WHY_NO_FARMERS = range(8, 12)
WHY_NOT_A_NEIGHBOUR, WHY_NO_CLAIM = range(12, 14)
WHY_RIVER_NOT_CONTINUED, WHY_RIVER_U_TURN = range(14, 16)
WHY_WRONG_FEATURE, WHY_NO_ABBOT_OUT, WHY_FEATURE_COMPLETE, WHY_NO_OWN_FOLLOWER = range(16, 20)
WHY_NO_SUCH_ROLL, WHY_WRONG_TILE = range(20, 22)
WHY_NO_MACHINE, WHY_CANNOT_FLY, WHY_NOT_THE_FLIER = range(22, 25)
