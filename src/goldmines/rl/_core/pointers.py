"""Stands in for C pointers into buffers when this package is not compiled."""

from threading import Lock
from typing import Any

mutex = Lock


def _items(buffer: Any, code: Any, count: int) -> Any:
    items = memoryview(buffer).cast("B").cast(code)
    if len(items) != count:
        raise ValueError("a buffer has the wrong size")
    return items


def chars(buffer: Any, count: int) -> Any:
    return _items(buffer, "b", count)


def shorts(buffer: Any, count: int) -> Any:
    return _items(buffer, "h", count)


def ints(buffer: Any, count: int) -> Any:
    return _items(buffer, "i", count)


def longs(buffer: Any, count: int) -> Any:
    return _items(buffer, "q", count)


def unsigned_longs(buffer: Any, count: int) -> Any:
    return _items(buffer, "Q", count)


def floats(buffer: Any, count: int) -> Any:
    return _items(buffer, "f", count)


def shorts_from(items: Any, start: int) -> Any:
    return items[start:]


def chars_from(items: Any, start: int) -> Any:
    return items[start:]


def as_bytes(items: Any) -> Any:
    return items.cast("B")


def clear(items: Any, count: int) -> None:
    if isinstance(items, list):
        items[:count] = [0] * count
    else:
        items[:count].cast("B")[:] = bytes(count * items.itemsize)


def differ(one: Any, other: Any, count: int) -> bool:
    return list(one[:count]) != list(other[:count])


def fetch(items: Any, start: int, count: int) -> None:
    """Compiled, it has the processor bring these items into its cache."""


def rank(count: int, numbers: list[int], ranks: list[int]) -> None:
    """How many of the first `count` lie below each. Compiled, it goes on to a multiple of 16."""
    in_order = sorted(numbers[:count])
    ranks[:count] = map(in_order.index, numbers[:count])
