"""The lines that roads and rivers follow. Each meets an edge squarely, at its middle."""

from cmath import rect

from ..geometry import CENTRE, RIGHT, Curve, Point, inward, middle, through, unit


def is_straight(edges: tuple[str, ...]) -> bool:
    return len(edges) == 2 and inward(edges[0]) == -inward(edges[1])


def across(edges: tuple[str, ...], by: Point, sway: float) -> Curve:
    """From one edge to another by way of a point, where it veers by `sway` radians."""
    start, end = edges
    heading = (middle(end) - middle(start)) * rect(1, sway)
    return through((middle(start), inward(start)), (by, heading), (middle(end), -inward(end)))


def bend_apex(edges: tuple[str, ...], distance: float) -> Point:
    """The point so far from the centre, towards the corner that a bend goes round."""
    return CENTRE - unit(inward(edges[0]) + inward(edges[1])) * distance


def ending(edge: str, end: Point, heading: Point, sway: float = 0) -> Curve:
    """From an edge to a point, bowing `sway` units to the right on the way."""
    start = (middle(edge), inward(edge))
    if not sway:
        return through(start, (end, heading), tension=0.45)
    chord = end - middle(edge)
    halfway = middle(edge) + chord * 0.55 + unit(chord) * RIGHT * sway
    return through(start, (halfway, chord), (end, heading))
