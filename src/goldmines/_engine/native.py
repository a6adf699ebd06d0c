"""Stands in for C's arrays and functions when the engine is not compiled."""

from contextlib import nullcontext
from math import sqrt as sqrt
from time import perf_counter
from typing import Any

nogil = nullcontext()  # Compiled, `with native.nogil` lets other threads run.


def zeros(length: int) -> list[int]:
    return [0] * length


def real_zeros(length: int) -> list[float]:
    return [0.0] * length


def copy_first(count: int, source: list[int], target: list[int]) -> None:
    target[:count] = source[:count]


def copy_range(count: int, source: list[int], start: int, target: list[int], place: int) -> None:
    target[place : place + count] = source[start : start + count]


def count_below(number: int, numbers: list[int], count: int) -> int:
    """Among the first `count`. In C this has no branch to mispredict, so it beats a short sort."""
    return sum(other < number for other in numbers[:count])


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set. There must be one."""
    return (bits & -bits).bit_length() - 1


def count_bits(bits: int) -> int:
    return bits.bit_count()


def has_one_owner(items: list[Any], index: int) -> bool:
    """Compiled, whether nothing but the list refers to this item."""
    return False


def begin_playout() -> None:
    """Compiled, this and `end_playout` spare threads from falling asleep on the GIL."""


def end_playout() -> None:
    pass


def seconds_now() -> float:
    return perf_counter()
