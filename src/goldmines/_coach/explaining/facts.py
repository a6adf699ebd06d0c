"""True things that can be said of a turn. The page and the command put them into words."""

from dataclasses import dataclass, field

from ..._library.values import Cell

# Each kind is good or bad for the player whom the fact is about.
GOOD = (
    "takes_gold",
    "completes",
    "recalls",
    "gold_on",
    "claims",
    "stakes",
    "backs",
    "prefers",
    "eases",
    "nears",
    "grows",
    "helps",
    "secured",
    "narrowed",
    "goods",
    "extra_turn",
    "keeps",
    "reply_takes_gold",
    "reply_scores",
    "outlook",
)
BAD = (
    "traps",
    "lost",
    "shared",
    "spends",
    "spends_last",
    "hinders",
    "opens",
    "shrinks",
    "hurts",
    "threatened",
    "widened",
)


@dataclass(frozen=True, slots=True)
class Fact:
    kind: str
    player: int
    """Whose feature, points or gold it is about."""
    feature: str | None = None
    figure: str | None = None
    other: int | None = None
    """The player who gets into the feature, or could."""
    count: int | None = None
    """Points, nuggets, goods, followers, cells or tiles."""
    percents: tuple[int, int] | None = None
    """The chance of finishing the feature: before the tile was drawn, and after the turn."""
    cells: tuple[Cell, ...] = field(default=(), compare=False)
    """Where to look."""

    def favours(self, mover: int) -> bool:
        return (self.kind in GOOD) == (self.player == mover)
