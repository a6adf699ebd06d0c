"""Plays the games of a tournament that are not yet played."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import Console

from . import referee
from .archive import Archive
from .pools import Pool
from .result import Result
from .schedule import Tournament


def results_of(
    tournament: Tournament,
    games: int,
    patience: float,
    pool: Pool,
    folder: Path | None,
    log: Console,
) -> Iterator[Result]:
    """First those that the folder holds, then each new one once it is stored."""
    entrants = [tournament.bot(entrant) for entrant in range(len(tournament.bots))]
    list(pool.map(referee.check_bot, entrants))
    archive = Archive(folder, tournament) if folder else None
    stored = [result for result in archive.resume() if result.number <= games] if archive else []
    earlier = [result for result in stored if result.forfeit is None]
    if forfeits := len(stored) - len(earlier):
        news = f"Forfeited games are played again, since the bot may be mended: {forfeits} in all."
        log.print(news, soft_wrap=True)
    yield from earlier
    played = {result.number for result in earlier}
    matches = (m for m in tournament.matches(games, patience) if m.number not in played)
    for result, game in pool.map(referee.play, matches):
        if archive:
            archive.add(result, game)
        yield result
