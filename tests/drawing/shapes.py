"""Reads the drawing's output back, with geometry that owes nothing to the drawing's own."""

import re
from itertools import accumulate
from xml.etree import ElementTree

from goldmines._tiles import EDGES, HALF_EDGES

SVG = "{http://www.w3.org/2000/svg}"


def parse_defs(markup: str) -> ElementTree.Element:
    return ElementTree.fromstring(f'<defs xmlns="{SVG[1:-1]}">{markup}</defs>')


def ids(root: ElementTree.Element) -> list[str]:
    return [node.attrib["id"] for node in root.iter() if "id" in node.attrib]


def references(root: ElementTree.Element) -> list[str]:
    return [node.attrib["href"].removeprefix("#") for node in root.iter() if "href" in node.attrib]


def turn(point: complex, rotation: int) -> complex:
    return 50 + 50j + (point - 50 - 50j) * 1j ** (rotation // 90)


def just_inside(name: str) -> complex:
    """A point next to the middle of an edge or of a half-edge."""
    if name in EDGES:
        return turn(50.1 + 1.6j, 90 * EDGES.index(name))
    edge, half = divmod(HALF_EDGES.index(name), 2)
    return turn((25.1, 74.9)[half] + 1.6j, 90 * edge)


class Shape:
    """An outline of the bundle, turned as the page turns it."""

    def __init__(self, path: str, rotation: int) -> None:
        assert re.fullmatch(r"(M[\d ]+l[-\d ]+z)+", path)
        self.sides = []
        for loop in path.split("z")[:-1]:
            numbers = [int(number) for number in re.findall(r"-?\d+", loop)]
            steps = map(complex, numbers[::2], numbers[1::2])
            corners = [turn(corner, rotation) for corner in accumulate(steps)]
            self.sides += zip(corners, corners[1:] + corners[:1], strict=True)

    def __contains__(self, point: complex) -> bool:
        y = point.imag + 0.01
        crossed = [
            a.real + (b - a).real * (y - a.imag) / (b - a).imag > point.real
            for a, b in self.sides
            if (a.imag > y) != (b.imag > y)
        ]
        return sum(crossed) % 2 == 1

    def distance_to_border(self, point: complex) -> float:
        return min(
            abs(a + (b - a) * min(max(((point - a) / (b - a)).real, 0), 1) - point)
            for a, b in self.sides
        )
