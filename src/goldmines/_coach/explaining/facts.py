"""True things that can be said of a turn. The page and the command put them into words."""

from dataclasses import dataclass, field

from ..._library.values import Cell

CLAIM = "claim"
"""The topic of a feature that nobody held before, and of the figure that claims it."""

# What a turn does is good or bad for the player whom the fact is about. Expansions add their own.
GOOD = ("completes", "recalls", "claims", "stakes", "backs", "eases", "grows", "keeps", "freed")
BAD = ("traps", "lost", "shared", "spends", "spends_last", "hinders", "shrinks", "misses")
# These come of comparing two boards, which settles whom they favour.
COMPARED = (
    *("gaps", "fitting", "closing", "field_gaps", "field_fitting", "field_closing", "field_cities"),
    *("link_shares", "link_takes", "link_narrowed", "link_shut"),
    *("approaches", "exposed", "exposed_at", "in_hand", "saves"),
    *("claims_promise", "claims_cities", "claims_quick"),
    *("stays_for_good", "stays_for_gaps", "stays_for_tile"),
    *("reply_claims", "reply_nears", "reply_blocks"),
)
GENERAL = ("outlook", "stakes", "spends", "keeps")
"""These give an opinion, and nothing that could be counted to bear it out."""
RETIRED = (
    *("helps", "hurts", "prefers", "nears", "opens", "reply_scores", "reply_takes_gold"),
    *("threatened", "widened", "narrowed", "secured"),
)
"""Only stored reviews have these, and so they keep their words."""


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
    instead: int | None = None
    """What the count is after the other turn."""
    cell: Cell | None = None
    """The one that the sentence names."""
    cells: tuple[Cell, ...] = field(default=(), compare=False)
    """Where to look."""

    @property
    def chance(self) -> float:
        return self.odds[0] / self.odds[1] if self.odds else 1.0


@dataclass(frozen=True, slots=True)
class Reason:
    about: str
    """`played` for what is wrong with that turn, and `best` for what is right with the better one.

    In a hint, `avoided` is for what would be wrong with another.
    """
    fact: Fact
