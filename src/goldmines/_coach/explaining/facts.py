"""True things that can be said of a turn. The page and the command put them into words."""

from dataclasses import dataclass, field

from ..._library.values import Cell

# Each kind is good or bad for the player whom the fact is about. Expansions add their own.
GOOD = (
    "completes",
    "recalls",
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
    "keeps",
    "freed",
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
    "misses",
)


@dataclass(frozen=True, slots=True)
class Fact:
    kind: str
    player: int
    """Whose feature, points or pieces it is about."""
    feature: str | None = None
    figure: str | None = None
    other: int | None = None
    """The player who gets into the feature, or could."""
    count: int | None = None
    """Points, pieces, cells or tiles."""
    percents: tuple[int, int] | None = None
    """The chance of finishing the feature: before the tile was drawn, and after the turn."""
    odds: tuple[int, int] | None = None
    """Such as 2 in 3, if it hangs on chance."""
    cells: tuple[Cell, ...] = field(default=(), compare=False)
    """Where to look."""

    @property
    def chance(self) -> float:
        return self.odds[0] / self.odds[1] if self.odds else 1.0
