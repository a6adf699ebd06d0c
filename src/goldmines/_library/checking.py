"""Checks of single values from outside. Each error names the argument and what is wrong."""

import os
import unicodedata
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import index
from typing import Any

from .errors import brief

MAX_SEED = 2**64 - 1


def checked_seed(seed: Any) -> int:
    """A seed as given, or a fresh one for `None`."""
    if type(seed) is int and 0 <= seed <= MAX_SEED:  # The full check would slow a new game.
        return seed
    if seed is None:
        return int.from_bytes(os.urandom(8))
    return checked_integer("seed", seed, 0, MAX_SEED)


def checked_integer(name: str, value: Any, least: int, most: int) -> int:
    number = as_integer(name, value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {brief(value)}")
    return number


def as_integer(name: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {brief(value)}")
    return index(value)


def checked_switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be true or false, not {brief(value)}")
    return value


def checked_list(
    name: str, values: Any, most: int, what: str, *, ordered: bool = True
) -> list[Any]:
    """Reads no further than the limit, so that an endless iterator is refused at once."""
    if type(values) not in (list, tuple) and not _is_listlike(values, ordered):
        raise TypeError(f"{name} must be a list of {what}, not {brief(values)}")
    items = list(islice(values, most + 1))
    if len(items) > most:
        raise ValueError(f"{name} may hold at most {most} {what}")
    return items


def _is_listlike(values: Any, ordered: bool) -> bool:
    unusable = isinstance(values, str | bytes | Mapping) or (ordered and isinstance(values, Set))
    return isinstance(values, Iterable) and not unusable


def checked_texts(
    name: str, values: Any, most: int, what: str, *, ordered: bool = True
) -> list[str]:
    texts = checked_list(name, values, most, what, ordered=ordered)
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"{name} must be a list of {what}, but holds {brief(text)}")
    return [str(text) for text in texts]


def is_printable(letter: str) -> bool:
    """False for what would upset a terminal or cannot be written to a file."""
    return unicodedata.category(letter) not in ("Cc", "Cs")
