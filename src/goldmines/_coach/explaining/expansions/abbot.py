"""The Abbot."""

from .expansion import Expansion

EXPANSION = Expansion(recallable=("abbot",))
