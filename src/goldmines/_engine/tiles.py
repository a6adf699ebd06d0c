"""The tables of `shapes`, held as C arrays."""

from . import shapes

PILE = shapes.PILE
TILE_MARKS = shapes.TILE_MARKS
SEGMENT_COUNT = shapes.SEGMENT_COUNT
DISTINCT_ROTATIONS = shapes.DISTINCT_ROTATIONS
EDGES = shapes.EDGES
REFUSALS = shapes.REFUSALS
EDGE_KIND = shapes.EDGE_KIND
ON_EDGE = shapes.ON_EDGE
ON_HALF_EDGE = shapes.ON_HALF_EDGE
ON_SPOT = shapes.ON_SPOT
FEATURE = shapes.FEATURE
SPOT = shapes.SPOT
ENDS = shapes.ENDS
MARKS = shapes.MARKS
BORDERS = shapes.BORDERS
