"""Paints what lies flat and turns with its tile: water, roads, streets, walls and bridges.

Everything here is for a group that sets `fill="none"`.
"""

from cmath import rect, tau

from ..geometry import CENTRE, RIGHT, Curve, coordinates, through, unit
from ..layout import Layout
from ..terrain.cities import City, Wall
from ..terrain.plan import Plan
from ..terrain.river import RIVER_WIDTH, River
from ..terrain.roads import BRIDGE_WIDTH, HEDGE_WIDTH, ROAD_WIDTH
from .markup import fill, stroke

_INK = "#453a33"
_ROAD = "#f8edd2"
_PEBBLES = "#dfcc9f"
_VERGE = "#94804a"
_STREETS = "#e3b672"
_SHADOW = "#2c2410"


def ground(layout: Layout) -> str:
    plan = layout.plan
    water = _river(plan.river) if plan.river else ""
    return water + _hedges(plan) + _roads(layout) + _cities(plan) + _tunnels(plan)


def battlements(plan: Plan) -> str:
    """The tops of the walls. Drawn a little above their feet, they give the walls height."""
    crests = "".join(wall.crest.trimmed(0.22).path for city in plan.cities for wall in city.walls)
    return (
        stroke(crests, _INK, 5.6, stroke_dasharray="3.8 1.4")
        + stroke(crests, "#f1ede4", 4.5, stroke_dasharray="0 .5 2.8 1.9")
        + stroke(crests, "#dcd6ca", 2.4, stroke_linecap="round")
    )


def bridges(plan: Plan) -> str:
    return "".join(_bridge(span) for span in plan.bridges)


def _river(river: River) -> str:
    course = river.course
    shore = _shore(river.pool[1] - 3) if river.pool else ""
    ripples = course.shifted(2.5).trimmed(0.2).path + course.shifted(-3).trimmed(0.4).path
    return (
        stroke(course.path, "#d8d196", RIVER_WIDTH + 4)
        + stroke(shore, "#d8d196", 6)
        + stroke(course.path, "#3f8fbd", RIVER_WIDTH)
        + fill(shore, "#66b6dc", stroke="#3f8fbd", stroke_width=1.5)
        + stroke(course.path, "#66b6dc", RIVER_WIDTH - 3)
        + stroke(ripples, "#c5e8f5", 0.8, stroke_dasharray="7 16 3 11", stroke_linecap="round")
    )


def _shore(radius: int) -> str:
    """A ring that is not quite round."""
    swells = (1, 0.88, 1.02, 0.97, 0.86, 1.03, 0.93, 1)
    bearings = [rect(1, tau * step / (len(swells) - 1)) for step in range(len(swells))]
    stops = [(CENTRE + b * radius * s, b * RIGHT) for b, s in zip(bearings, swells, strict=True)]
    return through(*stops).path


def _roads(layout: Layout) -> str:
    plan = layout.plan
    stretches = [stretch for road in plan.roads for stretch in road.stretches]
    roads = "".join(stretch.path for stretch in stretches)
    lanes = "".join(lane.path for lane in plan.lanes)
    drives = "".join(
        "M" + coordinates([prop.centre, road.course.nearest(prop.centre)])
        for prop in layout.landmarks
        for road in plan.roads
        if prop.segment == road.segment
    )
    courses = [course for stretch in stretches for course in (stretch, stretch.reversed())]
    ruts = "".join(course.shifted(1.5).path for course in courses)
    return (
        stroke(lanes, _INK, ROAD_WIDTH + 1)
        + stroke(lanes, _STREETS, ROAD_WIDTH)
        + stroke(drives, _VERGE, ROAD_WIDTH + 2)
        + stroke(roads, _VERGE, ROAD_WIDTH + 2)
        + stroke(roads + drives, _ROAD, ROAD_WIDTH)
        + stroke(ruts, _PEBBLES, 0.8, stroke_dasharray="0 3 13 6 1 2 5 8")
    )


def _tunnels(plan: Plan) -> str:
    """Dashes, as on a map."""
    mouths = [[end.at(1) for end in road.stretches] for road in plan.roads if road.has_tunnel]
    courses = "".join(f"M{coordinates(pair)}" for pair in mouths)
    return stroke(courses, "#6b5230", 5.4, stroke_dasharray="5 2.6") + stroke(
        courses, _ROAD, 4, stroke_dasharray="0 .7 3.6 3.3"
    )


def _hedges(plan: Plan) -> str:
    hedges = "".join(hedge.path for hedge in plan.hedges)
    bushes = {"stroke_dasharray": "0 4", "stroke_linecap": "round"}
    return (
        stroke(hedges, "#28562f", HEDGE_WIDTH + 1, **bushes)
        + stroke(hedges, "#3f7a3c", HEDGE_WIDTH - 0.4, **bushes)
        + stroke(hedges, "#62a042", 2.2, **bushes)
    )


def _cities(plan: Plan) -> str:
    walls = [wall for city in plan.cities for wall in city.walls]
    # Grass between the walls of a tile with no field would look like one.
    rock = "M0 0h100v100H0z" if walls and not plan.area_of("field") else ""
    return (
        fill(rock, "#40362f")
        + fill("".join(map(_ditch, walls)), _SHADOW, fill_opacity=0.2)
        + fill("".join(map(_boundary, plan.cities)), _STREETS)
        + fill("".join(map(_footing, walls)), "#9c9388", stroke=_INK, stroke_width=0.7)
    )


def _boundary(city: City) -> str:
    steps = [
        f"C{coordinates(part.controls[1:])}"
        if isinstance(part, Curve)
        else f"L{coordinates([part])}"
        for part in city.boundary
    ]
    return f"M{''.join(steps)[1:]}z"


def _ditch(wall: Wall) -> str:
    """Shade outside a wall. It thins to nothing at the corners, to stay on the tile."""
    start = wall.course.at(0)
    outside = wall.course.shifted(-2.5).controls[1:-1]
    return f"{wall.course.path}C{coordinates([*outside[::-1], start])}"


def _footing(wall: Wall) -> str:
    return f"{wall.course.path}L{wall.inner_foot.reversed().path[1:]}"


def _bridge(span: Curve) -> str:
    start, end = span.at(0), span.at(1)
    along = unit(end - start)
    right = along * RIGHT * (BRIDGE_WIDTH / 2 - 1)
    shadow = parapets = ""
    for side in (right, -right):
        arch = span.at(0.5) + side * 3
        shadow += f"M{coordinates([start + side])}Q{coordinates([arch, end + side])}"
        flare = side * 1.35
        corners = [start + flare, start + side + along * 4, end + side - along * 4, end + flare]
        parapets += f"M{coordinates(corners)}"
    deck = f"M{coordinates([start, end])}"
    return (
        fill(shadow, _SHADOW, fill_opacity=0.45)
        + stroke(deck, _ROAD, BRIDGE_WIDTH - 2)
        + stroke(deck, _PEBBLES, BRIDGE_WIDTH - 3, stroke_dasharray="0 3 .7 0")
        + stroke(parapets, _INK, 3.6, stroke_linecap="round")
        + stroke(parapets, "#c98d52", 2.3, stroke_linecap="round")
    )
