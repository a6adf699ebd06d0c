"""A tournament's ratings, for a terminal."""

from rich.table import Table

from ..._arena.ratings import Rating
from .parts import new_table


def ratings_table(ratings: list[Rating]) -> Table:
    table = new_table(["Bot"], ["Rating", "95%", "Games", "Won", "95%", "Score", "Forfeits"])
    for rating in ratings:
        table.add_row(
            rating.bot,
            f"{rating.rating:+.0f}",
            f"±{rating.high - rating.rating:.0f}",
            str(rating.games),
            f"{rating.wins / max(1, rating.games):.1%}",
            f"{100 * rating.win_rate_low:.0f}–{rating.win_rate_high:.0%}",
            f"{rating.mean_score:.1f}",
            str(rating.forfeits),
        )
    return table
