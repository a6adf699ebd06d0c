"""A whole game at one moment: the base game, each expansion's pieces, and who decides what."""

from . import codes as c
from .base_game import BaseGame
from .census import Census
from .expansions.crops import Crops
from .expansions.dragon import Fairy, Walk
from .expansions.ferries import Ferries
from .expansions.flier import Flier
from .expansions.gold import Gold
from .expansions.mage import Magic
from .expansions.messengers import Messages
from .expansions.river import River
from .expansions.robbers import Robbers
from .expansions.track import Track
from .expansions.traders import Traders

# Games without any of LATER_PIECES share these, which they read and never change.
UNUSED_FERRIES = Ferries()
UNUSED_MAGIC = Magic()
UNUSED_TRACK = Track()
UNUSED_ROBBERS = Robbers()
UNUSED_MESSAGES = Messages()
UNUSED_CROPS = Crops()
UNUSED_WALK = Walk()
UNUSED_FAIRY = Fairy()


class State:
    """It has room for the games whose rules are among `rules`, which by default is any."""

    def __init__(self, rules: int = c.LATER_PIECES, census: Census | None = None) -> None:
        self.rules = 0
        self.phase = c.PHASE_OVER
        self.decider = 0  # A player, or CHANCE.
        self.step = c.STEP_DRAW  # Where the turn goes on after a later expansion's decision.
        self.tile = c.NONE  # The type of this turn's tile.
        self.last_player = 0  # Who placed the last tile.
        self.forfeited = 0  # A bit for each player who is out, and cannot win.
        self.base = BaseGame()
        self.gold = Gold()
        self.river = River()
        self.traders = Traders()
        self.flier = Flier()
        if rules & c.LATER_PIECES:
            self.ferries = Ferries()
            self.magic = Magic()
            self.track = Track()
            self.robbers = Robbers()
            self.messages = Messages()
            self.crops = Crops()
            self.walk = Walk()
            self.fairy = Fairy()
        else:
            self.ferries = UNUSED_FERRIES
            self.magic = UNUSED_MAGIC
            self.track = UNUSED_TRACK
            self.robbers = UNUSED_ROBBERS
            self.messages = UNUSED_MESSAGES
            self.crops = UNUSED_CROPS
            self.walk = UNUSED_WALK
            self.fairy = UNUSED_FAIRY
        self.census = census or Census()  # Working space, which is not copied.

    def copy_from(self, other: "State") -> None:
        has_later_pieces = (self.rules | other.rules) & c.LATER_PIECES  # Or stale ones to clear.
        self.rules = other.rules
        self.phase = other.phase
        self.decider = other.decider
        self.step = other.step
        self.tile = other.tile
        self.last_player = other.last_player
        self.forfeited = other.forfeited
        self.base.copy_from(other.base)
        self.gold.copy_from(other.gold)
        self.river.copy_from(other.river)
        self.traders.copy_from(other.traders)
        self.flier.copy_from(other.flier)
        if has_later_pieces:
            self.ferries.copy_from(other.ferries)
            self.magic.copy_from(other.magic)
            self.track.copy_from(other.track)
            self.robbers.copy_from(other.robbers)
            self.messages.copy_from(other.messages)
            self.crops.copy_from(other.crops)
            self.walk.copy_from(other.walk)
            self.fairy.copy_from(other.fairy)
