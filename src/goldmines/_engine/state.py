"""A whole game at one moment: the base game, each expansion's pieces, and who decides what."""

from . import codes as c
from .base_game import BaseGame
from .census import Census
from .expansions.flier import Flier
from .expansions.gold import Gold
from .expansions.river import River
from .expansions.traders import Traders


class State:
    def __init__(self) -> None:
        self.rules = 0
        self.phase = c.PHASE_OVER
        self.decider = 0  # A player, or CHANCE.
        self.tile = c.NONE  # The type of this turn's tile.
        self.last_player = 0  # Who placed the last tile.
        self.forfeited = 0  # A bit for each player who is out, and cannot win.
        self.base = BaseGame()
        self.gold = Gold()
        self.river = River()
        self.traders = Traders()
        self.flier = Flier()
        self.census = Census()  # Working space, which is not copied.

    def copy_from(self, other: "State") -> None:
        self.rules = other.rules
        self.phase = other.phase
        self.decider = other.decider
        self.tile = other.tile
        self.last_player = other.last_player
        self.forfeited = other.forfeited
        self.base.copy_from(other.base)
        self.gold.copy_from(other.gold)
        self.river.copy_from(other.river)
        self.traders.copy_from(other.traders)
        self.flier.copy_from(other.flier)
