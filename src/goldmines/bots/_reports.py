"""What a bot says of its last move, such as visit counts and a value, checked for storing."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from .._library.checking import checked_list
from .._library.errors import IllegalMove, brief
from .._library.game import Game
from .._library.move import text_of

MoveReport = dict[str, float | list[float] | dict[str, float]]
"""Each entry is a number, a list of them, or one for each of some moves, by their text."""

NAME = re.compile("[a-z][a-z0-9_]{0,31}")
MOST_NAMES = 8
LONGEST_LIST = 64
_LARGEST = 3e38  # That a float32 holds.


def last_report(bot: object) -> object:
    return bot.move_report() if hasattr(bot, "move_report") else None


def checked_report(game: Game, report: object) -> MoveReport:
    """`game` is the position before the move. Raises `TypeError` or `ValueError`."""
    if report is None:
        return {}
    if not isinstance(report, Mapping):
        raise TypeError(f"a report maps names to numbers, and is not {brief(report)}")
    if len(report) > MOST_NAMES:
        raise ValueError(f"a report has at most {MOST_NAMES} names, not {len(report)}")
    for name in report:
        if not (isinstance(name, str) and NAME.fullmatch(name)):
            raise ValueError(
                "a name is a small letter and up to 31 more, digits or underscores,"
                f" not {brief(name)}"
            )
    return {name: _entry(game, name, value) for name, value in report.items()}


def _entry(game: Game, name: str, value: Any) -> float | list[float] | dict[str, float]:
    if isinstance(value, Mapping):
        by_move: dict[str, float] = {}
        for move, amount in value.items():
            text = _as_listed(game, name, move)
            by_move[text] = by_move.get(text, 0) + _number(name, amount)
        return by_move
    is_scalar = isinstance(value, str) or getattr(value, "ndim", None) == 0
    if isinstance(value, Iterable) and not is_scalar:
        return [_number(name, each) for each in checked_list(name, value, LONGEST_LIST, "numbers")]
    return _number(name, value)


def _as_listed(game: Game, name: str, move: Any) -> str:
    trial = game.copy()
    try:
        trial.play(move)
    except IllegalMove as error:
        raise ValueError(f"{name} names an illegal move: {error}") from None
    return text_of(trial._moves[-1])


def _number(name: str, value: Any) -> float:
    is_number = hasattr(value, "__float__") and not getattr(value, "ndim", 0)
    if not (is_number and abs(value) <= _LARGEST):
        raise ValueError(f"{name} must hold finite numbers, not {brief(value)}")
    return float(value)
