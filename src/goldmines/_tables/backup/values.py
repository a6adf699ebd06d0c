"""Single values of a backup, which may hold anything. A wrong one raises `RecordError`."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from goldmines._library.checking import is_printable
from goldmines._library.errors import brief
from goldmines._library.records.faults import damaged
from goldmines._library.records.fields import field, typed
from goldmines._library.setup import MAX_NAME_LENGTH

from ..model.names import COLOUR_NAMES
from ..model.table import Seat

T = TypeVar("T")


def number(value: Any, name: str, least: float, most: float) -> float:
    if type(value) not in (int, float) or not least <= value <= most:
        raise damaged(f"{name!r} must be a number from {least} to {most}, not {brief(value)}")
    return float(value)


def integer(value: Any, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise damaged(f"{name!r} must be an integer from {least} to {most}, not {brief(value)}")
    return value


def one_of(value: Any, name: str, allowed: Collection[T]) -> T:
    for choice in allowed:
        if type(value) is type(choice) and value == choice:
            return choice
    raise damaged(f"{name!r} cannot be {brief(value)}")


def items(value: Any, name: str, count: int) -> list[Any]:
    if type(value) is not list or len(value) != count:
        raise damaged(f"{name!r} must be a list of {count}, not {brief(value)}")
    return value


def word(value: Any, name: str, longest: int) -> str:
    """An id, a token or the name of a kind."""
    if (
        type(value) is not str
        or len(value) > longest
        or not re.fullmatch(r"[\w-]+", value, re.ASCII)
    ):
        raise damaged(f"{name!r} cannot be {brief(value)}")
    return value


def named_seats(content: list[Any]) -> tuple[Seat, ...]:
    """With their colours and names alone."""
    seats = tuple(_named_seat(typed(seat, dict, "a seat")) for seat in content)
    if len({seat.colour for seat in seats}) < len(seats):
        raise damaged("two seats have the same colour")
    return seats


def _named_seat(seat: dict[str, Any]) -> Seat:
    name = field(seat, "name", str, "")
    if len(name) > MAX_NAME_LENGTH or not all(map(is_printable, name)):
        raise damaged(f"{brief(name)} cannot be a name")
    return Seat(integer(seat.get("colour"), "colour", 0, len(COLOUR_NAMES) - 1), name or None)
