"""What a tournament keeps in its folder: a line for each result, and a record of each game."""

import json
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from .._library.checking import checked_integer
from .._library.errors import brief
from .._library.game import Game
from .._library.records import save
from .._library.whole_file import write_whole
from .errors import ArenaError
from .folder import claim, using
from .result import Result
from .schedule import Gauntlet, Tournament

_KEYS = [field.name for field in fields(Result)]
_LARGEST_NUMBER = 2**31 - 1


class Archive:
    def __init__(self, folder: Path, tournament: Tournament) -> None:
        self._folder = folder
        self._tournament = tournament
        self._results = folder / "results.jsonl"

    def resume(self) -> list[Result]:
        """The results so far. A folder that holds another tournament, or damage, is left alone."""
        is_gauntlet = isinstance(self._tournament, Gauntlet)
        # A reader of version 1 would carry a gauntlet on with other pairings.
        heading = {"format": "goldmines-arena", "gauntlet": is_gauntlet, "version": 1 + is_gauntlet}
        settings, games = heading | asdict(self._tournament), [self._results.name, "game-*.json"]
        with using(self._folder):
            claim(self._folder / "tournament.json", settings, games, gauntlet=False)
            if not self._results.exists():
                return []
            results = self._read()
            write_whole(self._results, "".join(map(_line, results)))  # So that lines can be added.
        return results

    def add(self, result: Result, game: Game) -> None:
        with using(self._folder):
            save(game, self._folder / f"game-{result.number:05}.json")
            with self._results.open("a", encoding="utf-8") as lines:
                lines.write(_line(result))

    def _read(self) -> list[Result]:
        try:
            text = self._results.read_text(encoding="utf-8-sig")
        except UnicodeError:
            raise ArenaError(f"cannot read {self._results}: it is not text in UTF-8") from None
        # A crash may cut the last line short, or leave zeros in its place.
        lines = text.rstrip("\0 \t\n").split("\n")
        results = {}
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip():
                    result = _checked(json.loads(line), self._tournament)
                    results[result.number] = result
            except (TypeError, ValueError, RecursionError) as error:
                if number < len(lines) or not _is_cut_short(error):
                    raise ArenaError(
                        f"line {number} of {self._results} is not a game's result: {_cause(error)}."
                        " Mend it, or delete it to have its game played again."
                    ) from None
        return list(results.values())


def _line(result: Result) -> str:
    return json.dumps(asdict(result)) + "\n"


def _is_cut_short(error: Exception) -> bool:
    """The line opens an object, and never closes it."""
    if not isinstance(error, json.JSONDecodeError) or error.msg == "Extra data":
        return False
    is_open = "}" not in error.doc[error.pos :] or error.msg.startswith("Unterminated string")
    return error.doc.startswith("{") and is_open


def _cause(error: Exception) -> str:
    if _is_cut_short(error):
        return "its JSON does not end on that line"
    if isinstance(error, json.JSONDecodeError):
        return f"each line must be one JSON object, and it fails at column {error.colno}"
    return "it is nested too deeply" if isinstance(error, RecursionError) else str(error)


def _checked(found: object, tournament: Tournament) -> Result:
    if not isinstance(found, dict):
        raise TypeError(f"each line must be one JSON object, not {brief(found)}")
    for key in found:
        if key not in _KEYS:
            raise ValueError(f"it has an unknown key, {brief(key)}")
    number, seats, scores, forfeit, reason = map(found.get, _KEYS)
    players = tournament.players
    seats = _for_each_seat("seats", seats, players, len(tournament.bots) - 1)
    if len(set(seats)) < players:
        raise ValueError(f"seats must all differ, but are {seats}")
    if not isinstance(reason, str | None):
        raise TypeError(f"reason must be text, not {brief(reason)}")
    return Result(
        _whole("number", number, 1, _LARGEST_NUMBER),
        seats,
        _for_each_seat("scores", scores, players, _LARGEST_NUMBER),
        None if forfeit is None else _whole("forfeit", forfeit, 0, players - 1),
        reason,
    )


def _for_each_seat(name: str, values: Any, players: int, most: int) -> list[int]:
    if not isinstance(values, list) or len(values) != players:
        raise ValueError(f"{name} must be a list of {players} integers, not {brief(values)}")
    return [_whole(f"each of {name}", value, 0, most) for value in values]


def _whole(name: str, value: Any, least: int, most: int) -> int:
    """A data frame writes 1 as 1.0 in a column that has nulls."""
    is_whole = isinstance(value, float) and value.is_integer()
    return checked_integer(name, int(value) if is_whole else value, least, most)
