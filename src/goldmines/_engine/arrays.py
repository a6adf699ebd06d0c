"""Stands in for C arrays and functions when the engine is not compiled."""

from math import sqrt as sqrt


def zeros(length: int) -> list[int]:
    return [0] * length


def real_zeros(length: int) -> list[float]:
    return [0.0] * length


def copy_first(count: int, source: list[int], target: list[int]) -> None:
    target[:count] = source[:count]


def copy_range(count: int, source: list[int], start: int, target: list[int], place: int) -> None:
    target[place : place + count] = source[start : start + count]
