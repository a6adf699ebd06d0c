"""A tournament's folder: its settings, a line for each result, and a record of each game."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from .._library.errors import RecordError
from .._library.game import Game
from .._library.json_input import decode, parse_json
from .._library.records import save
from .._library.whole_file import write_whole
from .result import Result
from .schedule import ArenaError, Tournament

VERSION = 1


@contextmanager
def naming(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RecordError) as error:
        raise ArenaError(f"cannot use the folder {folder}: {error}") from None


def claim(settings: Path, wanted: dict[str, object], games: list[str]) -> None:
    """Write a new folder's settings, or check that a used one has the same.

    `games` are the patterns of the files that only a used folder holds.
    """
    folder = settings.parent
    if not settings.exists():
        if any(any(folder.glob(pattern)) for pattern in games):
            raise ArenaError(f"{folder} holds games but no {settings.name}")
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(settings, json.dumps(wanted, indent=1) + "\n")
    found = parse_json(settings.read_bytes())
    for key, value in wanted.items():
        stored = found.get(key) if isinstance(found, dict) else None
        if stored != value:
            other = settings.stem.replace("-", " ")
            raise ArenaError(f"{folder} holds another {other}: its {key} is {stored}, not {value}")


class Folder:
    def __init__(self, path: Path, tournament: Tournament) -> None:
        self._path = path
        self._tournament = tournament
        self._results = path / "results.jsonl"

    def resume(self) -> list[Result]:
        """The results so far. A folder that holds another tournament is left alone."""
        wanted = {"format": "goldmines-arena", "version": VERSION, **asdict(self._tournament)}
        with naming(self._path):
            claim(self._path / "tournament.json", wanted, [self._results.name, "game-*.json"])
            return self._read_results() if self._results.exists() else []

    def _read_results(self) -> list[Result]:
        lines = decode(self._results.read_bytes()).splitlines()
        results = {}
        for number, line in enumerate(lines, start=1):
            if result := self._read_line(line):
                results[result.number] = result
            elif line.strip() and number < len(lines):  # The last may have been cut by a crash.
                raise ArenaError(f"line {number} of {self._results} is not a game's result")
        write_whole(self._results, "".join(map(_line, results.values())))
        return list(results.values())

    def _read_line(self, line: str) -> Result | None:
        players, entrants = self._tournament.players, range(len(self._tournament.bots))
        try:
            result = Result(**json.loads(line))
            numbers = [result.number, *result.scores, *result.seats]
            is_sound = (
                all(type(number) is int for number in numbers)
                and len(result.scores) == len(set(result.seats)) == len(result.seats) == players
                and set(result.seats) <= set(entrants)
                and result.forfeit in (None, *range(players))
            )
        except (ValueError, TypeError, RecursionError):
            return None
        return result if is_sound else None

    def add(self, result: Result, game: Game) -> None:
        try:
            save(game, self._path / f"game-{result.number:05}.json")
            with self._results.open("a", encoding="utf-8") as lines:
                lines.write(_line(result))
        except OSError as error:
            raise ArenaError(f"cannot write to the folder {self._path}: {error}") from None


def _line(result: Result) -> str:
    return json.dumps(asdict(result)) + "\n"
