"""The best turns in a position, and the review of a whole game. See docs/analysis.md."""

from ._lines import Line, analyse
from ._review import PlayerReview, Review, Totals, TurnReview, Verdict, review

__all__ = ["Line", "PlayerReview", "Review", "Totals", "TurnReview", "Verdict", "analyse", "review"]
