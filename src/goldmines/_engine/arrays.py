"""Stands in for C arrays when the engine is not compiled."""


def zeros(length: int) -> list[int]:
    return [0] * length


def copy_first(count: int, source: list[int], target: list[int]) -> None:
    target[:count] = source[:count]
