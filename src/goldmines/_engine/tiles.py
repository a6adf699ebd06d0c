"""The tables of `shapes`, held as C arrays."""

from . import codes as c
from . import shapes

PILE = shapes.PILE
TILE_MARKS = shapes.TILE_MARKS
SEGMENT_MARKS = shapes.SEGMENT_MARKS
SEGMENT_COUNT = shapes.SEGMENT_COUNT
FIELDS = shapes.FIELDS
BLOCKS = shapes.BLOCKS
DISTINCT_ROTATIONS = shapes.DISTINCT_ROTATIONS
EDGES = shapes.EDGES
REFUSALS = shapes.REFUSALS
EDGE_KIND = shapes.EDGE_KIND
ON_PORT = shapes.ON_PORT
ON_SPOT = shapes.ON_SPOT
NUMBERS = shapes.NUMBERS
FEATURE = shapes.FEATURE
SPOT = shapes.SPOT
ENDS = shapes.ENDS
MARKS = shapes.MARKS
BORDERS = shapes.BORDERS


def on_side(shape: int, side: int) -> int:
    """The index of the segment in the middle of a side."""
    return ON_PORT[shape * c.PORTS + 4 * side + c.MIDDLE_PORT]
