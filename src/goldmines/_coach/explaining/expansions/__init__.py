"""What the coach can say of an expansion's own pieces: one module for each that has any.

An expansion whose moves only place figures, score or roll the die needs none.
"""

from . import abbot, gold, traders

ALL = (abbot.EXPANSION, gold.EXPANSION, traders.EXPANSION)
