"""The columns of an observation. Each name, in lower case and without its prefix, is public.

Trained networks and stored training sets depend on all of this: a change raises LAYOUT_VERSION.
"""

LAYOUT_VERSION = 1

GAME_DRAW, GAME_TILE, GAME_GOLD, GAME_FIGURE, GAME_TAKE = range(5)  # One for each phase.
GAME_HAND, GAME_TILES_LEFT, GAME_TILES_PLACED = range(5, 8)
GAME_SEAT, GAME_TURN_PLAYER, GAME_TO_MOVE = range(8, 11)
GAME_EXTRA_TURN, GAME_BUILDER_EXTENDED, GAME_RIVER_BEND = range(11, 14)
WIDTH_OF_GAME = 14

HAND_KIND, HAND_REACH = range(2)
WIDTH_OF_HAND = 2

PLAYER_SCORE, PLAYER_NUGGETS = range(2)
PLAYER_FOLLOWER, PLAYER_BIG, PLAYER_ABBOT, PLAYER_BUILDER, PLAYER_PIG = range(2, 7)
PLAYER_WINE, PLAYER_GRAIN, PLAYER_CLOTH = range(7, 10)
WIDTH_OF_PLAYER = 10

FEATURE_KIND, FEATURE_POINTS, FEATURE_OPEN_ENDS, FEATURE_NUGGETS = range(4)
FEATURE_OWN, FEATURE_RIVAL = range(4, 6)
WIDTH_OF_FEATURE = 6

TILE_X, TILE_Y, TILE_ID, TILE_TURNS, TILE_NUGGETS, TILE_CLAIMANTS = range(6)
TILE_OWN, TILE_RIVAL, TILE_FIGURE, TILE_FIGURE_OWNER, TILE_FIGURE_SPOT = range(6, 11)
WIDTH_OF_TILE = 11

CELL_X, CELL_Y, CELL_OWN_BLOCKS, CELL_RIVAL_BLOCKS = range(4)
FIRST_SIDE = 4  # The columns of a feature follow, for each side.
WIDTH_OF_CELL = FIRST_SIDE + 4 * WIDTH_OF_FEATURE

# The actions start with these. Two for each tile follow, and then four for each open cell.
PASS, RECALL, FIRST_SPOT_ACTION = range(3)
SPOTS, FIGURES = 19, 5  # Not taken from the engine: a new one must not move the old actions.
FOLLOWERS, SEGMENTS = 3, 8  # Nor are the kinds of follower, and the rows for a tile's segments.
FIRST_TILE_ACTION = FIRST_SPOT_ACTION + SPOTS * FIGURES

MOST_IN_A_COLUMN = 2**15 - 1

# The tables that later expansions append, by name. `Starts` says where a layout has each.
TABLE_FLIGHT, TABLE_LANDINGS, TABLE_FIGURES, TABLE_POSTS = range(4)
TABLE_FERRY, TABLE_FERRIES, TABLE_LAKES, TABLE_MAGIC, TABLE_TARGETS = range(4, 9)
TABLE_TRACK, TABLE_ROBBERY, TABLE_ROBBERS, TABLE_SPACES, TABLE_AWARDS = range(9, 14)
TABLE_MESSAGE, TABLE_PILE, TABLE_CIRCLE = range(14, 17)
TABLE_DRAGON, TABLE_TRAIL, TABLE_STEPS, TABLE_ARRIVALS = range(17, 21)
APPENDED_TABLES = 21

# The rest is no part of a layout.
TAPE_READ, TAPE_WRITE, TAPE_SKIP, TAPE_MEASURE = range(4)

# A memo begins with how far it has got, and the count of each undrawn tile.
MEMO_HAS_BAG, MEMO_DRAWN, MEMO_TILES, MEMO_SETTLED_TILES, MEMO_REMAINING = range(5)
ENTRY_POINTS, ENTRY_OPEN_ENDS, ENTRY_NUGGETS, ENTRY_OWNERS, WIDTH_OF_ENTRY = range(5)
IS_KNOWN = 1 << 14  # A bit beside the owners'.

RANKS_AT_ONCE = 16
CACHE_LINE = 64
CACHED_GAMES = 32  # So few stay in the cache, and need no fetching.
SPANS = 4  # A game's row on the shelf, its memo, its mask and its observation.
BYTES_A_FETCH = 1024  # About as many lines as a processor can wait for at once.
SLOTS_AHEAD = 8
