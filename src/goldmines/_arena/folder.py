"""A tournament's folder: its settings, a line for each result, and a record of each game."""

import json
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


class Folder:
    def __init__(self, path: Path, tournament: Tournament) -> None:
        self._path = path
        self._tournament = tournament
        self._results = path / "results.jsonl"

    def resume(self) -> list[Result]:
        """The results so far. A folder that holds another tournament is left alone."""
        wanted = {"format": "goldmines-arena", "version": VERSION, **asdict(self._tournament)}
        settings = self._path / "tournament.json"
        try:
            if not settings.exists():
                if self._results.exists() or any(self._path.glob("game-*.json")):
                    raise ArenaError(f"{self._path} holds games but no tournament.json")
                self._path.mkdir(parents=True, exist_ok=True)
                write_whole(settings, json.dumps(wanted, indent=1) + "\n")
            self._check_same(parse_json(settings.read_bytes()), wanted)
            return self._read_results() if self._results.exists() else []
        except (OSError, RecordError) as error:
            raise ArenaError(f"cannot use the folder {self._path}: {error}") from None

    def _check_same(self, found: object, wanted: dict[str, object]) -> None:
        for key, value in wanted.items():
            stored = found.get(key) if isinstance(found, dict) else None
            if stored != value:
                raise ArenaError(
                    f"{self._path} holds another tournament: its {key} is {stored}, not {value}"
                )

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
