"""Points, curves and regions on a square of 100 units. None of it knows what a tile shows."""

from .curves import Curve, through
from .points import CENTRE, CORNERS, RIGHT, SIZE, Point, coordinates, inward, middle, turned, unit
from .regions import WHOLE_TILE, Region, disc, polygon, ribbon, union
from .tracing import outline

__all__ = [
    "CENTRE",
    "CORNERS",
    "RIGHT",
    "SIZE",
    "WHOLE_TILE",
    "Curve",
    "Point",
    "Region",
    "coordinates",
    "disc",
    "inward",
    "middle",
    "outline",
    "polygon",
    "ribbon",
    "through",
    "turned",
    "union",
    "unit",
]
