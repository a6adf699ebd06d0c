"""Smooth lines: the courses of walls, roads and rivers."""

from dataclasses import dataclass
from itertools import pairwise

from .points import RIGHT, Point, coordinates, unit


@dataclass(frozen=True, slots=True)
class Curve:
    """A chain of cubic Bézier arcs, walked from t = 0 to t = 1."""

    controls: tuple[Point, ...]
    """The start, then two handles and an end for each arc."""

    @property
    def path(self) -> str:
        return f"M{coordinates(self.controls[:1])}C{coordinates(self.controls[1:])}"

    def at(self, t: float) -> Point:
        arcs = len(self.controls) // 3
        arc = min(int(t * arcs), arcs - 1)
        a, b, c, d = self.controls[3 * arc : 3 * arc + 4]
        u = t * arcs - arc
        v = 1 - u
        return v * v * (v * a + 3 * u * b) + u * u * (3 * v * c + u * d)

    def right_at(self, t: float) -> Point:
        """The direction to the right of one who walks the curve."""
        return unit(self.at(min(t + 0.001, 1)) - self.at(max(t - 0.001, 0))) * RIGHT

    def points(self, aside: float = 0, steps: int = 24) -> list[Point]:
        """Points along the curve, or so far to its right."""
        times = [step / steps for step in range(steps + 1)]
        return [self.at(t) + aside * self.right_at(t) if aside else self.at(t) for t in times]

    def nearest(self, target: Point) -> Point:
        return min(self.points(), key=lambda point: abs(point - target))

    def reversed(self) -> "Curve":
        return Curve(self.controls[::-1])

    def shifted(self, aside: float) -> "Curve":
        """Nearly the parallel curve so far to the right."""
        last = len(self.controls) - 1
        return Curve(
            tuple(point + aside * self.right_at(i / last) for i, point in enumerate(self.controls))
        )

    def trimmed(self, share: float) -> "Curve":
        """The curve without this share of its first arc and of its last."""
        return self._without_start(share).reversed()._without_start(share).reversed()

    def _without_start(self, share: float) -> "Curve":
        row = self.controls[:4]
        kept: list[Point] = []
        while row:
            kept.insert(0, row[-1])
            row = tuple(a + (b - a) * share for a, b in pairwise(row))
        return Curve((*kept, *self.controls[4:]))


def through(*stops: tuple[Point, Point], tension: float = 0.38) -> Curve:
    """The smooth curve through each point in its direction."""
    controls = [stops[0][0]]
    for (start, leaving), (end, arriving) in pairwise(stops):
        reach = abs(end - start) * tension
        controls += [start + unit(leaving) * reach, end - unit(arriving) * reach, end]
    return Curve(tuple(controls))
