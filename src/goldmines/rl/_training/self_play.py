"""Has the arena's workers play games, and stores each as training examples."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from operator import index
from pathlib import Path
from typing import Any

from rich.console import Console

from ..._arena import referee
from ..._arena.errors import ArenaError
from ..._arena.folder import claim, using
from ..._arena.pools import Pool, open_pool
from ..._arena.schedule import MAX_GAMES, MAX_JOBS, Match, Tournament
from ..._library.checking import MAX_SEED, checked_integer
from ..._library.errors import brief
from ..._library.game import Game
from ..._library.whole_file import write_whole
from ..._progress import with_progress
from ..._terminal import PlainConsole
from ...bots._create import check_budget
from . import reports
from . import training_set as files
from .training_set import TrainingSet, TrainingSetError


def self_play(
    bots: str | Sequence[str],
    folder: str | os.PathLike[str],
    *,
    games: int = 100,
    seconds: float | None = None,
    simulations: int | None = None,
    players: int = 2,
    expansions: Iterable[str] = ("gold",),
    farmers: bool = True,
    tiny_city: int = 4,
    seed: int = 0,
    timeout: float | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = True,
) -> TrainingSet:
    """Play those of the first `games` games that the folder lacks, and return all that it holds.

    `bots` is one name for every seat, or a name for each. The options are those of the arena.
    """
    rules = Game(players, expansions=expansions, farmers=farmers, tiny_city=tiny_city, deck=[])
    check_budget(seconds, simulations)
    tournament = Tournament(
        bots=_seated(bots, rules.players),
        players=rules.players,
        expansions=list(rules.expansions),
        farmers=rules.farmers,
        tiny_city=rules.tiny_city,
        seconds=None if seconds is None else float(seconds),
        simulations=None if simulations is None else index(simulations),
        seed=checked_integer("seed", seed, 0, MAX_SEED),
    )
    games = checked_integer("games", games, 1, MAX_GAMES)
    jobs = None if jobs is None else checked_integer("jobs", jobs, 1, MAX_JOBS)
    log = PlainConsole(stderr=True, quiet=not progress)
    try:
        with open_pool(jobs, scheduler, log) as pool:
            _fill(Path(folder), tournament, games, tournament.patience(timeout), pool, log)
    except ArenaError as error:
        raise TrainingSetError(str(error)) from None
    return TrainingSet(folder)


def _seated(bots: Any, players: int) -> list[str]:
    names = list(bots) if isinstance(bots, list | tuple) else [bots]
    for name in names:
        if not isinstance(name, str):
            raise TypeError(
                f"each worker process makes its own bots, so name one as package.module:Class,"
                f" not {brief(name)}"
            )
    if len(names) not in (1, players):
        raise ValueError(f"name one bot, or one for each of the {players} seats, not {len(names)}")
    return names * (players // len(names))


def _fill(
    folder: Path, tournament: Tournament, games: int, patience: float, pool: Pool, log: Console
) -> None:
    entrants = {name: tournament.bot(entrant) for entrant, name in enumerate(tournament.bots)}
    list(pool.map(referee.check_bot, entrants.values()))
    with using(folder):
        claim(folder / files.SETTINGS, files.HEADING | asdict(tournament), [files.SHARDS])
        missing = sorted(set(range(1, games + 1)).difference(files.stored_numbers(folder)))
    shards = pool.map(_play, _matches(tournament, missing, patience))
    for number, data in with_progress(shards, games, "games played", log, games - len(missing)):
        with using(folder):
            write_whole(files.shard(folder, number), data)


def _matches(tournament: Tournament, numbers: list[int], patience: float) -> Iterator[Match]:
    """The bots move one seat on with each game. Each has a deck that the arena never deals."""
    for number in numbers:
        seats = [(seat - number + 1) % tournament.players for seat in range(tournament.players)]
        yield tournament.match(number, seats, -number, patience)


def _play(match: Match) -> tuple[int, bytes]:
    result, game, said = referee.play_with_reports(match)
    if result.forfeit is not None:
        bot = match.bots[result.forfeit]["name"]
        raise ArenaError(f"{bot} failed in game {match.number}: it {result.reason}")
    try:
        reported = reports.as_arrays(game, said)
    except ValueError as error:
        raise ArenaError(f"cannot store the reports of game {match.number}: {error}") from None
    return match.number, files.packed(game, reported)
