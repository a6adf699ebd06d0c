"""Stands in for C pointers into buffers when this package is not compiled."""

from typing import Any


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


def floats(buffer: Any, count: int) -> Any:
    return _items(buffer, "f", count)


def clear(items: Any, count: int) -> None:
    items[:count].cast("B")[:] = bytes(count * items.itemsize)


def fetch(items: Any, count: int) -> None:
    """Compiled, it has the processor bring these items into its cache."""


def fetch_range(items: Any, start: int, count: int) -> None:
    """The same for items further on."""


def fetch_around(field: int) -> None:
    """The same for the start of an object, given its first field."""
