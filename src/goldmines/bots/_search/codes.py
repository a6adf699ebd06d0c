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
TERMS = NUGGETS_HELD + 10

MAX_STAGE = 80  # Weights are kept for each count of half turns that a player has left, up to this.
MAX_JOINS = 64
MAX_CANDIDATES = 24
MAX_PLIES = 6  # The decisions of one turn that the search branches on. Any more are made quickly.
MEMO_SLOTS = 1021

# What the bag is asked about an empty cell. A join adds its two ports to ASK_JOINING.
ASK_CLOSING_ROAD, ASK_CLOSING_CITY, ASK_FITTING, ASK_JOINING = range(4)
