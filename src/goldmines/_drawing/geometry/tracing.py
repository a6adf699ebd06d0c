"""Traces a region into a short SVG path."""

from collections import defaultdict
from functools import cache
from itertools import pairwise

from .points import RIGHT, Point, coordinates
from .regions import Region

_TOLERANCE = 0.95
_SPECK = 24
"""A loop of fewer steps than this is too small to see or to tap."""


@cache
def outline(region: Region) -> str:
    """A closed path. Holes wind the other way, so either fill rule leaves them open."""
    return "".join(_path(_simplified(loop)) for loop in _loops(region) if len(loop) >= _SPECK)


def _path(loop: list[Point]) -> str:
    steps = [b - a for a, b in pairwise(loop[:-1])]
    return f"M{coordinates(loop[:1])}l{coordinates(steps)}z".replace(" -", "-")


def _loops(region: Region) -> list[list[Point]]:
    """The boundary in unit steps with the region on the right. Each loop ends where it starts."""
    exits: defaultdict[Point, list[Point]] = defaultdict(list)
    for heading, corner in ((1, 0j), (1j, 1 + 0j), (-1, 1 + 1j), (-1j, 1j)):
        for square in region - region.moved(heading * RIGHT):
            exits[square + corner].append(heading)
    loops = []
    for start in list(exits):
        loop = [start]
        while exits[loop[-1]]:
            loop.append(loop[-1] + exits[loop[-1]].pop())
        loops.append(loop)
    return loops


def _simplified(line: list[Point]) -> list[Point]:
    """Ramer–Douglas–Peucker."""
    start, chord = line[0], line[-1] - line[0]
    errors = [abs(((p - start) / chord).imag * chord if chord else p - start) for p in line]
    worst = max(errors)
    if worst <= _TOLERANCE:
        return [start, line[-1]]
    split = errors.index(worst)
    return _simplified(line[: split + 1])[:-1] + _simplified(line[split:])
