"""A tournament's report, for a terminal."""

from collections.abc import Iterator

from rich.table import Table

from ..._arena.pairs import Pair
from ..._arena.ratings import Rating
from ..._arena.report import Report
from ..._arena.sequential import BOUND, SequentialTest
from .parts import new_table

_MOST_PAIRS = 10
_VERDICTS = {
    "better": "{0} is better than {1}: it leads by more than {elo0:g} Elo.",
    "not_better": "{0} is not better than {1}: it leads by less than {elo1:g} Elo, if at all.",
    "undecided": "The test is undecided.",
}


def tournament_sheet(report: Report) -> Iterator[Table | str]:
    yield _ratings_table(report.ratings)
    pairs = report.pairs
    if len(pairs) > _MOST_PAIRS:
        pairs = [pair for pair in pairs if pair.bots[0] == report.labels[0]]
    if pairs:
        yield _pairs_table(pairs)
    if test := report.test:
        verdict = _VERDICTS[report.verdict].format(*report.labels, elo0=test.elo0, elo1=test.elo1)
        yield f"{verdict} ({evidence(test)})"


def evidence(test: SequentialTest) -> str:
    return f"LLR {test.llr:+.2f} of ±{BOUND:.2f}"


def _ratings_table(ratings: list[Rating]) -> Table:
    table = new_table(["Bot"], ["Rating", "95%", "Games", "Won", "95%", "Score", "Forfeits"])
    for rating in ratings:
        games, forfeits = str(rating.games), str(rating.forfeits)
        if rating.rating is None or rating.high is None:
            table.add_row(rating.bot, "cannot play", "", games, "", "", "", forfeits)
            continue
        table.add_row(
            rating.bot,
            f"{rating.rating:+.0f}",
            f"±{rating.high - rating.rating:.0f}",
            games,
            f"{rating.wins / max(1, rating.games):.1%}",
            f"{100 * rating.win_rate_low:.0f}–{rating.win_rate_high:.0%}",
            f"{rating.mean_score:.1f}",
            forfeits,
        )
    return table


def _pairs_table(pairs: list[Pair]) -> Table:
    table = new_table(["Bot", "Against"], ["Decks", "Elo", "From", "To", "Margin", "From", "To"])
    for pair in pairs:
        elos = (
            (pair.elo, pair.score),
            (pair.elo_low, pair.score_low),
            (pair.elo_high, pair.score_high),
        )
        margins = (pair.margin, pair.margin_low, pair.margin_high)
        table.add_row(
            *pair.bots,
            str(pair.decks),
            *(("+∞" if score else "-∞") if elo is None else f"{elo:+.0f}" for elo, score in elos),
            *("" if margin is None else f"{margin:+.1f}" for margin in margins),
        )
    return table
