"""A cell's *key* is (x + ORIGIN) * EASTWARD + y + ORIGIN, so keys sort by x and then y."""

from . import codes as c


def x_of(key: int) -> int:
    return key // c.EASTWARD - c.ORIGIN


def y_of(key: int) -> int:
    return key % c.EASTWARD - c.ORIGIN


def beside(key: int, side: int) -> int:
    eastward = (side == c.EAST) - (side == c.WEST)
    return key + eastward * c.EASTWARD + (side == c.SOUTH) - (side == c.NORTH)


def in_block(middle: int, place: int) -> int:
    """One of the BLOCK cells of the 3×3 square round a cell, in the order of their keys."""
    return middle + place // 3 * c.EASTWARD + place % 3 - c.EASTWARD - 1


def are_neighbours(key: int, other: int) -> bool:
    """Whether two different cells share a side or a corner."""
    apart = abs(key - other)
    return (apart == 1) | (abs(apart - c.EASTWARD) <= 1)
