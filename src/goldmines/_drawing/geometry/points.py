"""Points and directions on a tile. A point is the complex number x + yj, with y growing south."""

from collections.abc import Iterable

from goldmines._tiles import EDGES

Point = complex

SIZE = 100
CENTRE = 50 + 50j
CORNERS = (0j, 100 + 0j, 100 + 100j, 100j)
"""Clockwise from the north-west, so that edge i runs from corner i to corner i + 1."""

RIGHT = 1j
"""Multiplying a direction by this turns it a quarter clockwise."""


def unit(direction: Point) -> Point:
    return direction / abs(direction)


def inward(edge: str) -> Point:
    """The direction from an edge into the tile."""
    return (1j, -1, -1j, 1)[EDGES.index(edge)]


def middle(edge: str) -> Point:
    return CENTRE - inward(edge) * SIZE / 2


def turned(point: Point, rotation: int) -> Point:
    """Where a point lies once its tile is turned clockwise by so many degrees."""
    return CENTRE + (point - CENTRE) * (1, 1j, -1, -1j)[rotation // 90]


def coordinates(points: Iterable[Point]) -> str:
    """Points as SVG writes them, to half a unit: finer would not show, and compresses worse."""
    return " ".join(f"{round(p.real * 2) / 2:g} {round(p.imag * 2) / 2:g}" for p in points)
