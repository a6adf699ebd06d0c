"""Stands in for C's arrays and functions when the engine is not compiled."""

from contextlib import nullcontext
from math import sqrt as sqrt
from struct import pack
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")

nogil = nullcontext()  # Compiled, `with native.nogil` lets other threads run.


def binding(function: T) -> T:
    """Compiled, the function stays one that a class can take as its method."""
    return function


def zeros(length: int) -> list[int]:
    return [0] * length


def real_zeros(length: int) -> list[float]:
    return [0.0] * length


def copy_first(count: int, source: list[int], target: list[int]) -> None:
    target[:count] = source[:count]


def copy_range(count: int, source: list[int], start: int, target: list[int], place: int) -> None:
    target[place : place + count] = source[start : start + count]


def rarely(condition: bool) -> bool:
    """A hint to the C compiler."""
    return condition


def either(condition: bool, yes: int, no: int) -> int:
    """In C this has no branch to mispredict."""
    return yes if condition else no


def sort_by_counting(count: int, source: list[int], target: list[int]) -> None:
    """Numbers that all differ. C reads on to the next multiple of 16, and counts for 16 at once."""
    target[:count] = sorted(source[:count])


def count_below(number: int, numbers: list[int], count: int) -> int:
    """Among the first `count`. In C this has no branch to mispredict, so it beats a short sort."""
    return sum(other < number for other in numbers[:count])


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


def count_bits(bits: int) -> int:
    return bits.bit_count()


def append_four(data: bytearray, first: int, second: int, third: int, fourth: int) -> None:
    data += pack("4i", first, second, third, fourth)


def unfilled_list(length: int) -> list[Any]:
    """Each item must then be given once by `copy_item`, before anything reads it."""
    return [None] * length


def copy_item(source: list[Any], start: int, target: list[Any], place: int) -> None:
    target[place] = source[start]


def read_slot(slot: Any, owner: Any) -> Any:
    """One of a class's `__slots__`, with no search for its name."""
    return slot.__get__(owner)


def has_one_owner(items: list[Any], index: int) -> bool:
    """Compiled, whether nothing but the list refers to this item."""
    return False


def begin_playout() -> None:
    """Compiled, this and `end_playout` spare threads from falling asleep on the GIL."""


def end_playout() -> None:
    pass


def seconds_now() -> float:
    return perf_counter()
