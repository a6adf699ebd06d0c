"""Fills what is left of a tile with things that mean nothing in play: towers, houses and trees."""

from collections.abc import Collection, Sequence
from random import Random
from typing import TypeVar

from ..geometry import CENTRE, WHOLE_TILE, Point, Region, disc, union
from ..terrain.plan import Plan
from .landmarks import Prop, over_tunnels, plots

_T = TypeVar("_T")

_QUARTERS = ("art-quarter", "art-parish", "art-market")
_HOUSES = ("art-house", "art-gabled-house", "art-tall-house", "art-hall")
_LARGE_IN_FIELDS = ("art-wood", "art-crops", "art-pines", "art-orchard")
_TREES = ("art-tree", "art-olive-tree", "art-poplars")
_SMALL_IN_FIELDS = (*_TREES, *_TREES, "art-bushes", "art-sheep", "art-sheep", "art-haystack")


def place_scenery(plan: Plan, landmarks: list[Prop], anchors: Collection[Point]) -> list[Prop]:
    dice = Random(plan.tile.id)
    towers = _towers(plan, plots(landmarks))
    taken = plots(landmarks + towers) | over_tunnels(plan)
    town = plan.streets - taken
    meadow = plan.area_of("field") - taken - union(disc(anchor, 6) for anchor in anchors)
    return [*towers, *_town(town, dice), *_country(meadow, dice)]


def _pick(choices: Sequence[_T], dice: Random) -> _T:
    # Only `random()` is promised to repeat in every version of Python.
    return choices[int(dice.random() * len(choices))]


def _towers(plan: Plan, taken: Region) -> list[Prop]:
    free = WHOLE_TILE.shrunk(3) - taken - plan.area_of("road")
    towers = []
    for city in plan.cities:
        for wall in city.walls:
            for t in (0.3, 0.7):
                tower = Prop("art-tower", wall.crest.at(t), 6)
                if not tower.plot - free:
                    towers.append(tower)
                    free -= tower.plot
    return towers


def _town(free: Region, dice: Random) -> list[Prop]:
    """Blocks of houses, then single ones, from the outside in so that the gaps are squares."""
    props: list[Prop] = []
    for sprites, radius in ((_QUARTERS, 14), (_HOUSES, 7)):
        sites = free.shrunk(radius) & WHOLE_TILE.shrunk(radius + 1)
        first = _pick(range(len(sprites)), dice)
        while sites:
            hub = CENTRE + complex(dice.random() - 0.5, dice.random() - 0.5) * 30
            prop = Prop(sprites[(first + len(props)) % len(sprites)], sites.furthest(hub), radius)
            props.append(prop)
            sites -= disc(prop.centre, 2 * radius + 1)
            free -= prop.plot
    return props


def _country(free: Region, dice: Random) -> list[Prop]:
    props = []
    for sprites, radius, area_each in ((_LARGE_IN_FIELDS, 14, 4200), (_SMALL_IN_FIELDS, 8, 1900)):
        for _ in range(round(len(free) / area_each)):
            if sites := free.shrunk(radius + 1):
                props.append(Prop(_pick(sprites, dice), _pick(sites.sample(), dice), radius))
                free -= disc(props[-1].centre, radius + 2)
    return props
