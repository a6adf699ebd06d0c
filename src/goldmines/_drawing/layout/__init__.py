"""Where everything stands on the terrain of an unturned tile, worked out once for each kind."""

from dataclasses import dataclass
from functools import cache

from goldmines._tiles import Segment, Tile

from ..geometry import Point, Region
from ..terrain.plan import Plan, draw_up
from .anchors import place_anchors, place_loose
from .landmarks import Prop, buildings_among, place_landmarks, plots
from .scenery import place_scenery


@dataclass(frozen=True, slots=True)
class Layout:
    plan: Plan
    areas: dict[Segment, Region]
    """What each segment covers. No two overlap."""
    anchors: dict[Segment, Point]
    nuggets: Point
    aside: Point
    """Where a piece stands that is on the tile, and on none of its segments."""
    landmarks: list[Prop]
    scenery: list[Prop]


@cache
def lay_out(tile: Tile) -> Layout:
    plan = draw_up(tile)
    landmarks = place_landmarks(plan)
    buildings = buildings_among(landmarks, plan)
    built_on = plots(list(buildings.values()))
    areas = {segment: area - built_on for segment, area in plan.areas.items()}
    areas |= {segment: prop.plot for segment, prop in buildings.items()}
    anchors = place_anchors(plan, landmarks)
    nuggets = place_loose(plan, anchors.values(), landmarks)
    aside = place_loose(plan, [*anchors.values(), nuggets], landmarks)
    scenery = place_scenery(plan, landmarks, anchors.values())
    return Layout(plan, areas, anchors, nuggets, aside, landmarks, scenery)
