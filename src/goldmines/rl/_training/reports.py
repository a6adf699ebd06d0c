"""Bots' reports of their moves, as arrays beside a game's training examples."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..._library.game import Game
from ...bots._reports import LONGEST_LIST, MOST_NAMES, NAME, MoveReport
from .._encoding.layout import Layout
from .examples import Examples

PREFIX = "report_"


def is_report(array_name: str) -> bool:
    return array_name.startswith(PREFIX) and bool(NAME.fullmatch(array_name.removeprefix(PREFIX)))


def fits(array: Any, layout: Layout, rows: int) -> bool:
    if array.dtype != np.float32 or array.shape[:1] != (rows,) or array.ndim > 2:
        return False
    return bool(array[0:1].size <= LONGEST_LIST or array.shape[1] == layout.action_count)


def _decisions(game: Game) -> Iterator[Game]:
    """The same replay, before each move of a player's."""
    replay = game._at(0)
    for move in game.moves:
        if not replay.is_chance:
            yield replay
        replay.play(move)


def as_arrays(game: Game, reports: Sequence[MoveReport]) -> Examples:
    """From a report for each decision. Raises `ValueError` if they do not go together."""
    layout, arrays = Layout.of(game), Examples()
    for row, (position, report) in enumerate(zip(_decisions(game), reports, strict=True)):
        for name, entry in report.items():
            if isinstance(entry, dict):
                values = np.zeros(layout.action_count)
                values[[layout.action_of(position, move) for move in entry]] = list(entry.values())
            else:
                values = np.array(entry)
            if PREFIX + name not in arrays:
                arrays[PREFIX + name] = np.full((len(reports), *values.shape), np.nan, np.float32)
            if arrays[PREFIX + name].shape[1:] != values.shape:
                raise ValueError(f"{name} has another form in move {row + 1} than before")
            arrays[PREFIX + name][row] = values
        if len(arrays) > MOST_NAMES:
            raise ValueError(f"a game's reports have at most {MOST_NAMES} names between them")
    return arrays


def from_arrays(game: Game, arrays: Examples) -> list[dict[str, Any]]:
    """A report for each decision, in which an entry by move has every legal one, in order."""
    layout, reports = Layout.of(game), []
    for row, position in enumerate(_decisions(game)):
        report = {}
        for name in filter(is_report, arrays):
            values = arrays[name][row]
            if np.isnan(values).any():
                continue
            entry = values.tolist()
            if values.size == layout.action_count:
                moves = position.legal_moves()
                entry = {move: entry[layout.action_of(position, move)] for move in moves}
            report[name.removeprefix(PREFIX)] = entry
        reports.append(report)
    return reports
