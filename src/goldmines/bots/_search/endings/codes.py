"""The limits of the exact search. The build turns each into a C constant."""

MAX_OUTCOMES = 160  # Of one decision of chance: no more than there are tile types.
MOVES_A_CHECK = 16  # The clock is read once in so many moves.
EVERY_MOVE = 1 << 20  # A width that leaves no move out.
MAX_FOOTPRINTS = 32
FIELD_BITS = 12  # Enough for any segment. No tile has over four fields.
ORDER_BITS = 14
ORDER_SLOTS = 1 << ORDER_BITS
FIRST_FAVOUR = 1 << 12  # Above any gain in points.
MAX_LEAD = 4096.0
SLACK = 1e-9  # Values that differ by less are equal, and differ only by rounding.
