"""Paints what lies flat and turns with its tile: grass, water, roads, streets, walls, bridges."""

from .cities import WALL_WIDTH, City, Wall
from .geometry import RIGHT, Curve, coordinates, unit
from .layout import Layout
from .markup import element, fill, stroke, use
from .plan import Plan
from .river import RIVER_WIDTH
from .roads import BRIDGE_WIDTH, ROAD_WIDTH

_INK = "#5a4028"
_ROAD = "#f6ead0"
_VERGE = "#a08a55"
_STREETS = "#e0b06e"
_STONE = "#efe6d2"
_SHADED_STONE = "#a4937c"
_SHADOW = "#2c2410"


def ground(layout: Layout) -> str:
    plan = layout.plan
    return use("art-grass") + _river(plan) + _roads(layout) + _cities(plan)


def battlements(plan: Plan) -> str:
    """The tops of the walls. Drawn a little above their feet, they give the walls height."""
    crest = "".join(
        wall.course.shifted(WALL_WIDTH / 2).trimmed(0.26).path
        for city in plan.cities
        for wall in city.walls
    )
    return (
        stroke(crest, _INK, 6.2, stroke_dasharray="3.4 1.6")
        + stroke(crest, _STONE, 5.2, stroke_dasharray="0 .5 2.4 2.1")
        + stroke(crest, "#d9cbb0", 2.8)
    )


def bridges(plan: Plan) -> str:
    return "".join(_bridge(span) for span in plan.bridges)


def _river(plan: Plan) -> str:
    if not plan.river:
        return ""
    course = plan.river.course
    ripples = course.shifted(2.5).trimmed(0.2).path + course.shifted(-3).trimmed(0.4).path
    return (
        stroke(course.path, "#d8d196", RIVER_WIDTH + 4)
        + stroke(course.path, "#3f8fbd", RIVER_WIDTH)
        + stroke(course.path, "#66b6dc", RIVER_WIDTH - 3.5)
        + stroke(ripples, "#d5f0f8", 0.8, stroke_dasharray="7 11 3 9", stroke_linecap="round")
    )


def _roads(layout: Layout) -> str:
    plan = layout.plan
    roads = "".join(road.course.path for road in plan.roads)
    lanes = "".join(lane.path for lane in plan.lanes)
    drives = "".join(
        "M" + coordinates([prop.centre, road.course.nearest(prop.centre)])
        for prop in layout.landmarks
        for road in plan.roads
        if prop.segment == road.segment
    )
    return (
        stroke(lanes, _INK, ROAD_WIDTH + 1)
        + stroke(lanes, _STREETS, ROAD_WIDTH - 0.5)
        + stroke(drives, _VERGE, 7)
        + stroke(roads, _VERGE, ROAD_WIDTH + 2)
        + stroke(drives, _ROAD, 5)
        + stroke(roads, _ROAD, ROAD_WIDTH)
        + stroke(roads, "#dcc99c", 1, stroke_dasharray="0 4 6 3 2 5")
    )


def _cities(plan: Plan) -> str:
    streets = "".join(_boundary(city) for city in plan.cities)
    walls = [wall for city in plan.cities for wall in city.walls]
    return fill(streets, _STREETS) + fill(
        "".join(map(_footing, walls)), _SHADED_STONE, stroke=_INK, stroke_width=0.6
    )


def _boundary(city: City) -> str:
    parts = [
        f"C{coordinates(part.controls[1:])}"
        if isinstance(part, Curve)
        else f"L{coordinates([part])}"
        for part in city.boundary
    ]
    return f"M{''.join(parts)[1:]}z"


def _footing(wall: Wall) -> str:
    start, end = wall.inner_ends
    inner = wall.course.shifted(WALL_WIDTH).controls[1:-1]
    return f"{wall.course.path}L{coordinates([end])}C{coordinates([*inner[::-1], start])}"


def _bridge(span: Curve) -> str:
    start, end = span.at(0), span.at(1)
    along = unit(end - start)
    sides = [along * RIGHT * side * (BRIDGE_WIDTH / 2 - 1) for side in (1, -1)]
    shadow = "M" + "L".join(
        f"{coordinates([a + side])}Q{coordinates([span.at(0.5) + side * 3, b + side])}"
        for a, b, side in ((start, end, sides[0]), (end, start, sides[1]))
    )
    parapets = "".join(
        f"M{coordinates([start + side * 1.35, start + side + along * 4])}"
        f"L{coordinates([end + side - along * 4, end + side * 1.35])}"
        for side in sides
    )
    deck = f"M{coordinates([start, end])}"
    return (
        fill(shadow, _SHADOW, fill_opacity=0.4)
        + stroke(deck, _ROAD, BRIDGE_WIDTH - 2)
        + stroke(deck, "#dcc99c", BRIDGE_WIDTH - 3, stroke_dasharray="0 3 .7 0")
        + element(
            "g",
            stroke(parapets, _INK, 3.4) + stroke(parapets, "#c9b99d", 2.2),
            stroke_linecap="round",
            stroke_linejoin="round",
        )
    )
