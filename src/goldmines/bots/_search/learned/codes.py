"""The network's sizes and scales. The build turns each into a C constant."""

# A position is described in *rows* of small integers. Each kind of row has a network of its own.
HELD_ROAD, HELD_CITY, HELD_FIELD, HELD_BLOCK = range(4)  # In the order of the engine's kinds.
FREE_LINE, FREE_FIELD, JOINED_LINES, JOINED_FIELDS, PLAYER = range(4, 9)
ROW_KINDS = 9
MAX_ROWS = 384

# The layers. A row's first output is in points, and all are summed for the row of its player.
INPUTS = 64
MAX_WIDTH = 128
MIDDLE = 32
OUTPUTS = 16
MAX_WEIGHTS = ROW_KINDS * (
    (INPUTS + 1) * MAX_WIDTH + (MAX_WIDTH + 1) * MIDDLE + (MIDDLE + 1) * OUTPUTS
)
POINTS, SPREAD = range(2)  # The outputs of a player's row.
POINTS_A_UNIT = 8  # Of the first. It holds most of a final score, which would not fit otherwise.
LEAST_SPREAD = 0.1  # As a factor on the usual one.

# Fixed point: the bits of an integer that lie after the point.
INPUT_BITS = 6
ACTIVATION_BITS = 8
WEIGHT_BITS = 12
MAX_INPUT = 255
MAX_SUM = 1023  # As an input.
MAX_ACTIVATION = 4095
MAX_OUTPUT = 32767
YES = 1 << INPUT_BITS
SURE_BITS = 7
SURE = 1 << SURE_BITS  # A chance of 1.

CACHE_BITS = 11  # Of the rows whose outputs are remembered.
GAP_MEMO_SLOTS = 509
FEW_TILES = 16  # Up to here, the odds of drawing one of so many are worked out for each seat.
CITY_BITS = 30
MAX_PAIRS = 128
PAIR_SLOTS = 1024

# What is known of an opening. A fact that comes in two is for a road and then for a city.
GAP_CLOSING, GAP_INVADING = 0, 2
GAP_FITTING, GAP_SIDES, GAP_NEAR, GAP_FAR, GAP_KILLING, GAP_HARM, GAP_WORST_HARM = range(4, 11)
GAP_FACTS = 16

# What is known of a feature, over all its openings
CELLS, LIVE_CELLS, HARDEST, SECOND_HARDEST, FITTING, CLOSING, SOON, ROOM = range(8)
NEAR, FAR, KILLING, HARM, INVADING, CITY_EDGES, CITIES, UNFINISHED_CITIES = range(8, 16)
FACTS = 16

# What could be joined to a held feature: each player's strength, by the chance that it is
ONE_TILE_AWAY, TWO_TILES_AWAY = 0, 6
FREE_NEIGHBOURS, FREE_POINTS = 12, 13
TIES = 16
