"""Plays the games of a tournament that are not yet played."""

from collections.abc import Iterator
from pathlib import Path

from . import referee
from .archive import Archive
from .pools import Pool
from .result import Result
from .schedule import Tournament


def results_of(
    tournament: Tournament, games: int, patience: float, pool: Pool, folder: Path | None
) -> Iterator[Result]:
    """First those that the folder holds, then each new one once it is stored."""
    entrants = [tournament.bot(entrant) for entrant in range(len(tournament.bots))]
    list(pool.map(referee.check_bot, entrants))
    archive = Archive(folder, tournament) if folder else None
    earlier = archive.resume() if archive else []
    yield from (result for result in earlier if result.number <= tournament.total(games))
    played = {result.number for result in earlier}
    matches = (m for m in tournament.matches(games, patience) if m.number not in played)
    for result, game in pool.map(referee.play, matches):
        if archive:
            archive.add(result, game)
        yield result
