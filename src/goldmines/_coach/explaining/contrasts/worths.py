"""Rules of thumb for what things are worth, in points. They only rank the reasons."""

from math import prod

from ...._engine.codes import POINTS_A_CITY
from ...._library.values import Feature
from .horizon import Gap, Horizon

_SOON = 4  # A player's own draws.
_USE_OF_AN_EXTENSION = 0.35  # That of a tile which closes the gap is 1.
_POINTS_A_NUGGET = 2
_MOST_FOR_A_FOLLOWER = 8


def useful_tiles(gap: Gap) -> float:
    return gap.closing + _USE_OF_AN_EXTENSION * (gap.fitting - gap.closing)


def chance_of_drawing(side: Horizon, tiles: float, soon: bool = False) -> float:
    """That one player draws any of so many tiles."""
    ever = 1 - (1 - 1 / side.position.players) ** tiles
    return float(min(ever, 1 - (1 - tiles / side.size) ** _SOON) if soon else ever)


def chance_of_filling(side: Horizon, feature: Feature, soon: bool = False) -> float:
    tiles = [useful_tiles(gap) for gap in side.gaps(feature).values()]
    tiles += [side.size / 2] * (len(feature.open_cells) - len(tiles))
    return prod(chance_of_drawing(side, each, soon) for each in tiles)


def to_come(side: Horizon, feature: Feature) -> float:
    """What completing it would add."""
    more = side.position._least_points(feature) - feature.points
    return more + _POINTS_A_NUGGET * feature.nuggets


def promise(side: Horizon, feature: Feature) -> float:
    """What it may be expected to add to its points."""
    if feature.kind == "field":
        return POINTS_A_CITY * len(side.cities_beside(feature)) / 2
    return to_come(side, feature) * chance_of_filling(side, feature)


def stake(side: Horizon, feature: Feature) -> float:
    return feature.points + promise(side, feature)


def follower(side: Horizon, in_hand: int) -> float:
    """One more, to a player who has so many."""
    turns_left = side.size / side.position.players
    return min(_MOST_FOR_A_FOLLOWER, turns_left) / (1 + in_hand)
