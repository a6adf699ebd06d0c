"""The two boards, and one difference between them."""

from collections.abc import Hashable
from dataclasses import dataclass

from ...._library.game import Game
from ...judging.analyst import Analyst
from ..facts import Fact, Reason
from .horizon import Horizon


@dataclass(frozen=True, slots=True)
class Contrast:
    topic: Hashable
    """For a feature, the same as that of a turn's effects on it."""
    worth: float
    """Roughly the points of lead that the better turn gains by it."""
    reason: Reason | None = None
    """Only where it does gain."""


@dataclass(frozen=True, slots=True)
class Comparison:
    analyst: Analyst
    before: Game
    better: Horizon
    worse: Horizon
    mover: int
    """The player who is judged, whose turn it need not be."""

    @property
    def sides(self) -> tuple[Horizon, Horizon]:
        return self.better, self.worse

    def weight(self, player: int) -> float:
        """What a point of that player's does to the mover's lead."""
        return 1 if player == self.mover else -1 / (self.before.players - 1)

    def told(self, topic: Hashable, worth: float, side: Horizon, fact: Fact) -> Contrast:
        """With a fact about the board of one side."""
        about = "best" if side is self.better else "played"
        return Contrast(topic, worth, Reason(about, fact) if worth > 0 else None)
