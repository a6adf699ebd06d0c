"""Fits a sign that must be seen from afar: as large as leaves a figure its room beside it."""

from collections.abc import Iterator, Mapping

from goldmines._tiles import Segment

from ..geometry import WHOLE_TILE, Point, Region, disc
from ..terrain.plan import Plan

SIGN_RADIUS = 20
"""As it is drawn."""
_LARGEST = {"sign-volcano": 27}
_USUAL = 19
_SMALLEST = 12
_ON_TILE = WHOLE_TILE.shrunk(1)

# What a place loses, in units of radius, against a field with ample room for its farmer.
_IN_TOWN = 3
_AGAINST_A_BORDER = 2
_FIGURE_ROOMS = ((13, 0), (10, 2), (8, 5))


def fit_sign(plan: Plan, sprite: str, homes: Mapping[Segment, Region]) -> tuple[Point, int]:
    """Its centre and radius, in the best of these areas."""
    largest = _LARGEST.get(sprite, _USUAL)
    streets = plan.streets
    places: list[tuple[int, Point, int]] = []
    for segment, area in homes.items():
        inside, loss = (area & streets, _IN_TOWN) if segment.kind == "city" else (area.shrunk(2), 0)
        for ground, lost in ((inside, loss), (area, loss + _AGAINST_A_BORDER)):
            places += _places(area, ground, largest, lost)
    if not places:
        return max(homes.values(), key=len).heart(), _SMALLEST
    _, centre, radius = max(places, key=lambda place: place[0])
    return centre, radius


def _places(
    area: Region, ground: Region, largest: int, loss: int
) -> Iterator[tuple[int, Point, int]]:
    """For each room that a figure may have in the area: the merit, centre and radius of a sign."""
    sites = (ground & _ON_TILE).cores(largest)
    if len(sites) <= _SMALLEST:
        return
    for room, cramped in _FIGURE_ROOMS:
        if stands := area.shrunk(room):
            for radius in range(len(sites) - 1, _SMALLEST - 1, -1):
                if (centre := _beside(sites[radius], stands, radius + max(room, 11))) is not None:
                    yield radius - loss - cramped, centre, radius
                    break


def _beside(sites: Region, stands: Region, apart: int) -> Point | None:
    """The midmost site, or else an outermost one, that is so far from somewhere to stand."""
    points = sites.sample()
    hub = sum(points) / len(points)
    tries = (choose(points, key=lambda point: abs(point - hub)) for choose in (min, max))
    return next((site for site in tries if stands - disc(site, apart)), None)
