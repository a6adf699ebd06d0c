"""The lessons. Each exercise is one turn of Red's, and the engine says what came of it.

The page has three texts for each: the task, a tip after a miss, and what there was to learn.
"""

from collections.abc import Callable
from dataclasses import dataclass

from goldmines import Game

Goal = Callable[[Game], bool]
LEARNER, RIVAL = 0, 1


@dataclass(frozen=True)
class Exercise:
    position: str
    is_met: Goal
    """By the game after the turn."""
    solution: tuple[str, ...]
    """One turn that meets the goal. Any other that does is as good."""


def _position(tiles: str, figures: str, hand: str, rest: str = "bag rest") -> str:
    standing = f"figures {figures}; " if figures else ""
    return f"players 2; tiles {tiles}; {standing}{rest}; hand {hand}; phase tile"


def _scoring(kind: str, learner: int, rival: int = 0) -> Goal:
    return lambda game: game.breakdown[kind] == (learner, rival)


def _has_a_monastery_worth(points: int) -> Goal:
    return lambda game: any(
        feature.kind == "monastery" and feature.awards[LEARNER] == points
        for feature in game.features()
    )


def _has_a_city_at_the_rivals_gap(game: Game) -> bool:
    cities = [feature for feature in game.features() if feature.kind == "city"]
    ours, theirs = (
        {cell for city in cities if city.owners == (player,) for cell in city.open_cells}
        for player in (LEARNER, RIVAL)
    )
    return any(game.fits(cell) for cell in ours & theirs)


_LAST_TILE = "bag empty"

_NOOK = "D 0,0 0 / U 1,0 0 / V 2,0 0 / U 2,1 90 / V 2,2 90"
_MONK = "follower monastery at 1,1 of 0"
_MONASTERIES = {
    "claim": Exercise(
        _position(_NOOK, "", "B"),
        _has_a_monastery_worth(6),
        ("tile 1,1 0", "follower monastery"),
    ),
    "finish": Exercise(
        _position(f"{_NOOK} / B 1,1 0 / U 1,2 0 / V 0,2 180", _MONK, "V"),
        _scoring("monastery", 9),
        ("tile 0,1 0", "pass"),
    ),
    "gold": Exercise(
        _position(
            f"{_NOOK} / U 1,2 0 / GM1 0,2 270 / V 0,1 0",
            "",
            "B",
            "expansions gold; nuggets 1 at 0,2 / 1 at 1,2; bag rest",
        ),
        lambda game: game.gold == (2, 0),
        ("tile 1,1 0", "follower monastery"),
    ),
    "end": Exercise(
        _position(
            "D 0,0 0 / U 1,0 0 / U 2,0 0 / A 3,0 90 / B 1,1 0 / B 2,1 0",
            f"{_MONK} / follower monastery at 2,1 of 1",
            "V",
            _LAST_TILE,
        ),
        _scoring("monastery", 6, 5),
        ("tile 0,1 0", "pass"),
    ),
}

_CITY = "D 0,0 0 / F 0,-1 90 / N 0,-2 180 / U 1,0 0"
_NEIGHBOURS = f"{_CITY} / E 1,-1 0"
_KNIGHTS = "follower city N at 1,-1 of {} / follower city N at 0,-1 of {}"
_SHARING = {
    "approach": Exercise(
        _position(_CITY, "follower city N at 0,-1 of 1", "E"),
        _has_a_city_at_the_rivals_gap,
        ("tile 1,-1 0", "follower city N"),
    ),
    "share": Exercise(
        _position(_NEIGHBOURS, _KNIGHTS.format(LEARNER, RIVAL), "N"),
        _scoring("city", 12, 12),
        ("tile 1,-2 270", "pass"),
    ),
    "steal": Exercise(
        _position(
            f"{_NEIGHBOURS} / B 2,-1 0 / E 2,-2 270",
            f"{_KNIGHTS.format(LEARNER, RIVAL)} / follower city W at 2,-2 of 0",
            "R",
        ),
        _scoring("city", 14),
        ("tile 1,-2 180", "pass"),
    ),
    "defend": Exercise(
        _position(_NEIGHBOURS, _KNIGHTS.format(RIVAL, LEARNER), "I"),
        _scoring("city", 10, 4),
        ("tile 1,-2 270", "pass"),
    ),
}

_TWO_CITIES = "D 0,0 0 / E 0,-1 180 / U 1,0 0 / E 1,-1 0 / E 1,-2 180"
_THREE_CITIES = f"{_TWO_CITIES} / E 2,-1 90 / E 3,-1 270"
_FARMER = "follower field NNW at 1,0 of {}"
_FIELDS = {
    "farmer": Exercise(
        _position(_TWO_CITIES, "", "U", _LAST_TILE),
        _scoring("field", 6),
        ("tile 2,0 0", "follower field NNW"),
    ),
    "feed": Exercise(
        _position(f"{_TWO_CITIES} / E 2,-1 90", _FARMER.format(LEARNER), "E", _LAST_TILE),
        _scoring("field", 9),
        ("tile 3,-1 270", "pass"),
    ),
    "join": Exercise(
        _position(
            _THREE_CITIES,
            f"{_FARMER.format(RIVAL)} / follower field ESE at 0,0 of 0",
            "A",
            _LAST_TILE,
        ),
        _scoring("field", 9, 9),
        ("tile -1,0 270", "pass"),
    ),
    "outnumber": Exercise(
        _position(
            f"{_THREE_CITIES} / B 3,-2 0",
            f"{_FARMER.format(RIVAL)} / follower field NNW at 0,-1 of 0"
            " / follower field NNW at 3,-2 of 0",
            "B",
            _LAST_TILE,
        ),
        _scoring("field", 9),
        ("tile 2,-2 0", "pass"),
    ),
}

LESSONS = {"monasteries": _MONASTERIES, "sharing": _SHARING, "fields": _FIELDS}
