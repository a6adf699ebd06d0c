"""Fills what is left of a tile with things that mean nothing in play: towers, houses and trees."""

from collections.abc import Iterator, Sequence
from random import Random

from .cities import WALL_WIDTH
from .geometry import Point
from .landmarks import Prop, plots, wall_area
from .plan import VILLAGE_RADIUS, Plan
from .region import Region, disc, ribbon, union
from .roads import BRIDGE_WIDTH

_HOUSES = ("art-house", "art-gabled-house", "art-tall-house", "art-house", "art-hall")
_COUNTRY = ("art-tree", "art-trees", "art-tree", "art-poplars", "art-bushes", "art-sheep")


def place_scenery(plan: Plan, landmarks: list[Prop], kept_clear: list[Point]) -> list[Prop]:
    dice = Random(plan.tile.id)
    props = [Prop("art-gate", gate, 8) for gate in plan.gates]
    if plan.river and plan.river.end:
        kind, centre = plan.river.end
        props.append(Prop(f"art-{kind}", centre, 20))
    if plan.village:
        props.append(Prop("art-village", plan.village, VILLAGE_RADIUS + 6))
    props += _towers(plan, props + landmarks)

    taken = plots(landmarks + props)
    town = plan.area_of("city") - wall_area(plan) - taken
    props += _packed(town.shrunk(6), _HOUSES, dice)
    meadow = plan.area_of("field") - taken - union(disc(point, 7) for point in kept_clear)
    props += _scattered(meadow.shrunk(8), _COUNTRY, 1 + len(meadow) // 2200, dice)
    return props


def _pick(choices: Sequence[str], dice: Random) -> str:
    # Only `random()` is promised to repeat in every version of Python.
    return choices[int(dice.random() * len(choices))]


def _towers(plan: Plan, others: list[Prop]) -> list[Prop]:
    taken = plots(others) | union(ribbon(span, BRIDGE_WIDTH) for span in plan.bridges)
    towers: list[Prop] = []
    for city in plan.cities:
        for wall in city.walls:
            for t in (0.2, 0.5, 0.8) if len(wall.facing) == 2 else (0.31, 0.69):
                centre = wall.course.at(t) + wall.course.right_at(t) * WALL_WIDTH / 2
                tower = Prop("art-tower", centre, 6)
                if not tower.plot & (taken | plots(towers)):
                    towers.append(tower)
    return towers


def _packed(sites: Region, sprites: Sequence[str], dice: Random) -> Iterator[Prop]:
    while sites:
        centre = next(iter(sites))
        yield Prop(_pick(sprites, dice), centre, 7)
        sites -= disc(centre, 13 + 3 * dice.random())


def _scattered(sites: Region, sprites: Sequence[str], most: int, dice: Random) -> Iterator[Prop]:
    for _ in range(most):
        if sites:
            centre = list(sites)[int(dice.random() * len(sites))]
            yield Prop(_pick(sprites, dice), centre, 8)
            sites -= disc(centre, 19)
