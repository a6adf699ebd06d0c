"""A whole game at one moment: the table, each expansion's pieces, and the phase."""

from . import codes as c
from .expansions.gold import Gold
from .expansions.river import River
from .expansions.traders import Traders
from .survey import Survey
from .table import Table


class State:
    def __init__(self) -> None:
        self.rules = 0
        self.phase = c.PHASE_OVER
        self.tile = c.NONE  # The kind of this turn's tile.
        self.last_player = 0  # Who placed the last tile.
        self.forfeited = 0  # A bit for each player who is out, and cannot win.
        self.table = Table()
        self.gold = Gold()
        self.river = River()
        self.traders = Traders()
        self.survey = Survey()  # Working space, which is not copied.

    def load(self, other: "State") -> None:
        self.rules = other.rules
        self.phase = other.phase
        self.tile = other.tile
        self.last_player = other.last_player
        self.forfeited = other.forfeited
        self.table.load(other.table)
        self.gold.load(other.gold)
        self.river.load(other.river)
        self.traders.load(other.traders)
