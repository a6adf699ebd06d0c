"""Stands in for C that copies numbers and arrays to and from a row of bytes, one after another.

The same calls write a row and read it back, so the two cannot disagree.
"""

from typing import Any, TypeVar

from . import codes as t

Number = TypeVar("Number", int, bool)


class Head:
    def __init__(self) -> None:
        self.rows: list[Any] = []
        self.at = 0
        self.way = t.TAPE_SKIP


def seek(head: Head, rows: list[Any], at: int) -> None:
    head.rows, head.at = rows, at


def set_way(head: Head, way: int) -> None:
    head.way = way


def place(head: Head) -> int:
    return head.at


def whole(head: Head, array: list[Any]) -> None:
    """For a short array."""
    items(head, array, len(array))


def items(head: Head, array: list[Any], count: int) -> None:
    items_from(head, array, 0, count)


def items_from(head: Head, array: list[Any], start: int, count: int) -> None:
    if head.way == t.TAPE_READ:
        array[start : start + count] = head.rows[head.at : head.at + count]
    elif head.way == t.TAPE_WRITE:
        head.rows[head.at : head.at + count] = array[start : start + count]
    head.at += count


def number(head: Head, value: Number) -> Number:
    """The number that it reads, or else the one that it is given."""
    carried = [value]
    items(head, carried, 1)
    return carried[0]


def length(head: Head, value: int, most: int) -> int:
    """A number that says how much of an array is in use. Measuring, it is the most there can be."""
    value = number(head, value)
    return most if head.way == t.TAPE_MEASURE else value
