"""What the coach can say of an expansion's own pieces: one module for each that has any.

An expansion whose moves only place figures, score or roll the die needs none.
"""

from . import abbot, crops, dragon, ferries, gold, mage, messengers, robbers, traders

ALL = tuple(
    module.EXPANSION
    for module in (abbot, crops, dragon, ferries, gold, mage, messengers, robbers, traders)
)
