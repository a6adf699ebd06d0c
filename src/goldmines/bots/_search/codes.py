"""The terms of the evaluation, and the search's limits. The build turns each into a C constant."""

# The *prospects* of an unfinished road, city or monastery are a block of terms for each class:
# every way of guessing its chance of completion, times everything that completion would bring.
CLASS_ROAD, CLASS_CITY, CLASS_MONASTERY = 0, 3, 6  # Each comes nearly, half or far from done.
CLASSES = 9
CHANCE_ALIVE, CHANCE_FITTING, CHANCE_CLOSING, CHANCE_SOON = range(4)
CHANCES = 4
PRIZE_GROWTH, PRIZE_POINTS, PRIZE_FOLLOWERS, PRIZE_GOLD = range(4)
PRIZES = 4
PROSPECTS = 0

NEXT_DRAW = PROSPECTS + CLASSES * CHANCES * PRIZES  # For each prize: the next player may close it.
FIGURE_OUT = NEXT_DRAW + PRIZES  # A follower, by kind of feature: road, city, field, monastery.
SAFE_LEAD = FIGURE_OUT + 4  # Points held by two followers more than anyone, by the same kinds.
TRAPPED = SAFE_LEAD + 4  # Followers that will never return, by how scarce they are.

FIELD_POINTS = TRAPPED + 1
FIELD_OPENINGS = FIELD_POINTS + 1
FIELD_EXPOSED = FIELD_OPENINGS + 1  # Points, times the openings by which others may come in.
FIELD_CITIES = FIELD_EXPOSED + 1  # Unfinished cities along it: free or held, by each chance.

JOINS = FIELD_CITIES + 2 * CHANCES  # What one tile's joining would change: kind, sign, chance.
JOIN_TERMS = 3 * 2 * 2

SUPPLY = JOINS + JOIN_TERMS  # Having 1 to 7 followers in hand.
IN_HAND = SUPPLY + 7  # The big follower, abbot, builder and pig.
TO_MOVE = IN_HAND + 4
GOODS_LEAD = TO_MOVE + 1  # Tied for the most of a kind, one ahead, or more.
NUGGETS_HELD = GOODS_LEAD + 3  # Holding 1 to 10 or more, times the gold still to be had.

# The later expansions. A *loss* is what a figure's leaving would cost its owner's lead.
LATER_TERMS = NUGGETS_HELD + 10
READY_TO_FLY = LATER_TERMS
OPEN_TO_FLIERS = READY_TO_FLY + 1
FERRY_HELD = OPEN_TO_FLIERS + 1  # An open road with a ferry: 1, its tiles, those it could gain.
FERRY_FREE = FERRY_HELD + 3
MAGIC = FERRY_FREE + 3  # For each piece: 1, the stake times the hats left, and times its chance.
MAGIC_TERMS = 3
ROBBER_OUT = MAGIC + 2 * MAGIC_TERMS
ROBBER_LOOT = ROBBER_OUT + 1  # The next award of a victim who is cornered, or who is not.
PAST_DARK = ROBBER_LOOT + 2  # Having a marker 0 to 4 spaces past a dark one.
EXTRA_TURN = PAST_DARK + 5
MESSAGE_KNIGHTS, MESSAGE_FARMERS, MESSAGE_LEAST = range(EXTRA_TURN + 1, EXTRA_TURN + 4)
CIRCLES = MESSAGE_LEAST + 1  # For roads, cities and fields: having a follower there, its loss.
PRINCESS = CIRCLES + 6  # A knight's loss.
UNGUARDED = PRINCESS + 1  # The loss of a figure without the fairy: any other, or a farmer.
DRAGON_NEAR = UNGUARDED + 2  # The same at 1, 2, 3, or 4 to 6 steps from the dragon.
DISTANCES = 4
DRAGON_NEAR_FIGURE = DRAGON_NEAR + DISTANCES
FAIRY = DRAGON_NEAR_FIGURE + 1  # Having her: while another is to move, or oneself.
FAIRY_SOON = FAIRY + 2
LATER_TO_MOVE = FAIRY_SOON + 1  # What each adds to the worth of a turn, in the order of their bits.
LATER_EXPANSIONS = 7
TERMS = LATER_TO_MOVE + LATER_EXPANSIONS

MAX_STAGE = 80  # Weights are kept for each count of half turns that a player has left, up to this.
VARIANCE_A_TILE = 12.0  # Of the lead, in points squared.
MAX_JOINS = 64
MAX_PLANS = 256  # That one ranking can keep.
MAX_CANDIDATES = 24  # That a bot asks for.
SHORTLIST = 6  # The plans of a later turn that the network judges, of those within
SHORTLIST_MARGIN = 2.5  # so many points of the best without it.
MAX_PLIES = 6  # The decisions of one turn that the search branches on. Any more are made quickly.
PLACEMENTS_RETRIED = 4  # Of those whose gain is remembered.
HISTORY_SLOTS = 8192
MEMO_SLOTS = 1021
MASK_SLOTS = 4093
MASK_WORDS = 5  # Of 32 bits, for a bit for each tile type.
MARK_BITS = 32
MAX_PREY = 30  # The figures that a walk of the dragon minds.
MAX_ARRIVALS = 3  # The places beyond a portal that are tried with every placement.

# What the bag is asked about an empty cell. A join adds its two ports to ASK_JOINING.
ASK_CLOSING_ROAD, ASK_CLOSING_CITY, ASK_FITTING, ASK_JOINING = range(4)
