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
MAX_FIGURES = 16 * MAX_PLAYERS
SEGMENT_BITS = 3
TILE_SEGMENTS = 1 << SEGMENT_BITS
BLOCK = 9
MAX_SEGMENTS = MAX_TILES * TILE_SEGMENTS
MAX_MOVES = 2 * MAX_SEGMENTS + MAX_FIGURES  # Through a portal, two followers on every segment.
# A tile's segments, the monasteries round it, a spare, and the other roads of four lakes.
MAX_CLOSED = TILE_SEGMENTS + BLOCK + 4 * 3
MAX_AWARDS = 2 * MAX_FIGURES  # One for each figure in a payout, and one again at the end.
MAX_CITIES = 4 * MAX_TILES + 1  # One on every side, and a spare.
MAX_TERMS = 8
MAX_TYPES = 160
MAX_SHAPES = 4 * MAX_TYPES
MAX_FACES = MAX_SHAPES * TILE_SEGMENTS
MAX_SPOTS = 32
DIE_FACES = 3
FEW_MOVES = 64  # So many are sorted sooner by counting. A multiple of 16.
RECYCLED_STATES = 1024  # Of 52 KB each: enough for a tree of 800 simulations.
RECYCLER_GLANCE, RECYCLER_LOOK_BACK = 12, 3
PADDING = 128  # Ends each small object, or two threads' objects would fight over a cache line.
GUESSES = 64  # A playout tries so many random placements before it lists them. One in five fits.
FRACTION_BITS = 52  # Of a random fraction. Times the number of placements, it fits in 64.
FRACTION_DIGITS = 4  # So many guesses come of one.

# Cells: see `keys`
ORIGIN = 320
EASTWARD = 986  # Cells whose keys are equal modulo HASH_SLOTS then lie over 25 steps apart.
START_KEY = ORIGIN * EASTWARD + ORIGIN
HASH_SLOTS = 1024  # More than MAX_CELLS, so that one is always free.
PROBE_STEP = 397  # Odd, so that it reaches every slot.
PLACEMENT_SLOTS = 4 * HASH_SLOTS
LISTER_SLOTS = 2 * PLACEMENT_SLOTS

NORTH, EAST, SOUTH, WEST = range(4)  # The sides

# Features cross a side at its four *ports*: its second half-edge, its middle twice, its first.
PORTS = 16
MIDDLE_PORT = 1
LAST_PORT = 3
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
WITH_FERRIES = 1 << 6
WITH_MAGE = 1 << 7
WITH_ROBBERS = 1 << 8
WITH_MESSENGERS = 1 << 9
WITH_CROPS = 1 << 10
WITH_DRAGON = 1 << 11
NO_FARMERS = 1 << MAX_EXPANSIONS
CHEAP_TINY_CITY = 2 << MAX_EXPANSIONS
MANUAL_DRAW = 4 << MAX_EXPANSIONS

# Expansions that act at the same point, so that a game without them passes it with one test
ON_TRACK = WITH_ROBBERS | WITH_MESSENGERS
BEFORE_FIGURE = WITH_MAGE | WITH_ROBBERS | WITH_DRAGON
IN_PLACE_OF_FIGURE = WITH_ABBOT | WITH_FLIER | WITH_DRAGON
AFTER_FIGURE = WITH_FLIER | WITH_FERRIES | WITH_DRAGON
ADDING_TERMS = WITH_INNS | WITH_TRADERS | WITH_MAGE
AFTER_SCORING = ON_TRACK | WITH_CROPS
BETWEEN_TURNS = WITH_TRADERS | WITH_MESSENGERS | WITH_DRAGON
SHARING_TILES = WITH_FLIER | WITH_CROPS | WITH_DRAGON  # These can bring a tile a second figure.
LATER_PIECES = WITH_FERRIES | WITH_MAGE | ON_TRACK | WITH_CROPS | WITH_DRAGON
BEYOND_PLAIN_TURNS = (1 << MAX_EXPANSIONS) - 1 - WITH_GOLD - WITH_RIVER  # See `playout`.

# The steps of a turn, in the order of `turn.take_steps`
STEP_FAIRY, STEP_DRAW, STEP_TILE, STEP_GOLD, STEP_VOLCANO, STEP_MAGIC = range(6)
STEP_ROBBER, STEP_SECOND_ROBBER, STEP_FIGURE, STEP_ROLL, STEP_LAND = range(6, 11)
STEP_LAKES, STEP_FERRY, STEP_PARTING, STEP_WAKING, STEP_DRAGON = range(11, 16)
STEP_SCORING, STEP_TAKE, STEP_PAYOUT, STEP_CROP, STEP_CIRCLE = range(16, 21)

# Phases, which are the kinds of decision
PHASE_DRAW, PHASE_TILE, PHASE_GOLD, PHASE_FIGURE, PHASE_TAKE, PHASE_OVER, PHASE_ROLL = range(7)
PHASE_LAND, PHASE_MAGIC, PHASE_ROBBER, PHASE_FERRY, PHASE_DRAGON = range(7, 12)
PHASE_ADVANCE, PHASE_ROB, PHASE_REVEAL, PHASE_MESSAGE = range(12, 16)
PHASE_CROP, PHASE_ADD, PHASE_REMOVE = range(16, 19)
# A bit for each phase in which the quick choice is nearly always right, or too many are to try.
ROUTINE_PHASES = (
    1 << PHASE_TAKE
    | 1 << PHASE_MAGIC
    | 1 << PHASE_ROBBER
    | 1 << PHASE_DRAGON
    | 1 << PHASE_ADVANCE
    | 1 << PHASE_ROB
    | 1 << PHASE_MESSAGE
    | 1 << PHASE_ADD
    | 1 << PHASE_REMOVE
)

# A move is action << ACTION_SHIFT | target << TARGET_SHIFT | detail, so moves sort into their
# documented order. The target is a cell's key, a tile type or a number. The detail is a small
# number, such as a rotation or a spot.
ACTION_SHIFT = 26
TARGET_SHIFT = 6
TARGET_MASK = (1 << 20) - 1
DETAIL_MASK = (1 << TARGET_SHIFT) - 1
THIS_TILE = 0  # The target of a figure move on the tile just placed. No cell has this key.

# Actions. One that places a figure is also the name of that kind of figure.
DO_DRAW, DO_TILE, DO_GOLD, DO_TAKE = range(4)
DO_FOLLOWER, DO_BIG, DO_ABBOT, DO_BUILDER, DO_PIG, DO_RECALL, DO_ROLL, DO_FLY = range(4, 12)
DO_FAIRY, DO_PRINCESS, DO_MAGE, DO_WITCH, DO_DISMISS, DO_ROBBER, DO_FERRY = range(12, 19)
DO_DRAGON, DO_ADVANCE, DO_ROB, DO_REVEAL, DO_ACT, DO_REMOVE, DO_SEAL, DO_CROP = range(19, 27)
DO_PASS = 31  # The highest that fits in a move, so that it is always listed last.
FIRST_FIGURE, LAST_FIGURE = DO_FOLLOWER, DO_PIG
LAST_FOLLOWER = DO_ABBOT
FOLLOWER_KINDS = 3  # A move names a follower on the board by spot * FOLLOWER_KINDS + its kind.
FOLLOWER_BITS = (1 << FOLLOWER_KINDS) - 1 << FIRST_FIGURE
KNIGHT_KINDS = 2
FIRST_CITY_SPOT = 4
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
MARKS_BEFORE_FIGURE = MARK_VOLCANO | MARK_MAGIC | MARK_ROBBER  # Each brings a step there.
ROLLING_MARKS = MARK_FLIER  # A tile with one of these may bring a roll of the die.
POINTING_MARKS = (
    MARK_FLIER  # These turn with their tile, so that no two of its rotations are alike.
)

# The parts of the deck, in the order they are drawn
PILE_RIVER, PILE_LAKE, PILE_LAND = range(3)

POINTS_A_CITY = 3  # For a field.

# The later expansions
NO_BERTH = 0  # A lake without a ferry.
MAGE, WITCH = range(2)
CROP_ADD, CROP_REMOVE = range(2)
DRAGON_STEPS = 6
FAIRY_POINTS_A_TURN = 1
FAIRY_POINTS_A_FEATURE = 3
TRACK_SPACES = 50
DARK_SPACES = 5  # Each multiple of this brings a message.
MARKER, MESSENGER = range(2)
MARKERS = 2
PAYOUT_NONE, PAYOUT_AWARDS, PAYOUT_ROBBING, PAYOUT_LOOT = range(4)
POINTS_A_ROBBER = 3  # For one that is still out at the end.
POINTS_A_MESSAGE = 2  # For its seal, and for each pennant, knight or farmer.
# The messages are sorted by name, because the seeded shuffle starts from that order.
MESSAGE_CITY, MESSAGE_FARMERS, MESSAGE_KNIGHTS, MESSAGE_MONASTERY = range(4)
MESSAGE_PENNANTS, MESSAGE_RETURN, MESSAGE_ROAD, MESSAGE_TILE = range(4, 8)
MESSAGES = 8

# What points are scored for
FOR_ROAD, FOR_CITY, FOR_MONASTERY, FOR_FIELD, FOR_GOLD, FOR_GOODS = range(6)
FOR_FAIRY, FOR_ROBBER, FOR_MESSAGE = range(6, 9)
CATEGORIES = 9

# The terms of a sum
TERM_TILES, TERM_PENNANTS, TERM_CITIES, TERM_TINY_CITY, TERM_NUGGETS = range(5)
TERM_INN, TERM_CATHEDRAL, TERM_PIG, TERM_WINE, TERM_GRAIN, TERM_CLOTH = range(5, 11)
TERM_MAGE, TERM_WITCH, TERM_FAIRY, TERM_LOOT, TERM_ROBBER = range(11, 16)
TERM_SEAL, TERM_KNIGHTS, TERM_FARMERS = range(16, 19)

# Entries in the ledger: (entry, player, what, where), or (LOG_TERM, term, count, each)
LOG_TILE, LOG_DISCARD, LOG_FIGURE, LOG_RETURN, LOG_TERM, LOG_SCORE, LOG_END = range(7)
LOG_NUGGET, LOG_TAKE, LOG_LEFTOVER, LOG_GOODS, LOG_EXTRA_TURN, LOG_ROLL = range(7, 13)
LOG_FERRY, LOG_MAGE, LOG_WITCH, LOG_DRAGON, LOG_FAIRY, LOG_ROBBER = range(13, 19)
LOG_ADVANCE, LOG_MESSAGE, LOG_CROP = range(19, 22)
LOG_PART = 22  # A tile of the feature that scores next, where that feature may change later.
LOG_TURN = 23  # What follows belongs to the next turn, although its tile is not yet placed.

# Why something happened, in the log
CAUSE_PUT, CAUSE_DISMISSED, CAUSE_COMPLETED, CAUSE_EATEN, CAUSE_VOLCANO, CAUSE_STEP = range(6)
CAUSE_ROBBED, CAUSE_CARRIED, CAUSE_MESSAGE = range(6, 9)

# The kinds of fact that make up a position's key
FACT_RULES, FACT_TILE, FACT_BAG, FACT_FIGURE, FACT_SCORE, FACT_PLAYER, FACT_PHASE = range(7)
FACT_HAND, FACT_GOLD, FACT_NUGGETS, FACT_GOODS, FACT_BUILDER, FACT_FLIER = range(7, 13)
FACT_FERRY, FACT_MAGIC, FACT_MARKER, FACT_ROBBER, FACT_AWARD, FACT_MESSENGERS = range(13, 19)
FACT_MESSAGE, FACT_DRAGON, FACT_FAIRY = range(19, 22)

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
WHY_NO_SUCH_FOLLOWER, WHY_NEW_FERRY_FIRST, WHY_FERRY_FIXED = range(25, 28)
WHY_NO_SUCH_ROADS, WHY_FERRY_THERE = range(28, 30)
WHY_MAGIC_THERE, WHY_MAGIC_HAS_A_PLACE, WHY_NOT_ON_BOARD = range(30, 33)
WHY_ROBBER_THERE, WHY_NO_MARKER_THERE, WHY_NO_SUCH_LOOT = range(33, 36)
WHY_MESSAGE_NOT_NEXT, WHY_PICK_A_FOLLOWER, WHY_OTHER_MESSAGE, WHY_NO_MAJORITY = range(36, 40)
WHY_OTHER_CIRCLE, WHY_CANNOT_BE_ADDED, WHY_NOBODY_TO_JOIN = range(40, 43)
WHY_VOLCANO_FIRST, WHY_DRAGON_THERE, WHY_NOT_A_STEP, WHY_DRAGON_WAS_THERE = range(43, 47)
WHY_NO_FAIRY, WHY_FAIRY_THERE, WHY_FAIRY_WITH_IT = range(47, 50)
WHY_NOT_THROUGH_PORTAL, WHY_NO_PRINCESS, WHY_NOT_HER_CITY = range(50, 53)
