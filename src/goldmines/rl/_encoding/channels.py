"""The names of the planes that a set-up needs. A name's last words may be places, which turn."""

from itertools import combinations

from ..._engine import codes as c
from ..._library.game import Game
from ..._tiles import EDGES, HALF_EDGES, ROTATIONS
from .places import PLACES

PAIRS = tuple(" ".join(pair) for pair in combinations(EDGES, 2))
_FIELDS = (*HALF_EDGES, "inner")
_SCORED_EARLY = (*EDGES, "block")
_PLACES_OF = {
    "follower": PLACES,
    "big": PLACES,
    "abbot": ("block",),
    "builder": EDGES,
    "pig": _FIELDS,
}
_MOST_LOOTS = 9 * c.MAX_PLAYERS + 1  # One for each follower, and the fairy's.


def _at(what: str, places: tuple[str, ...]) -> list[str]:
    return [f"{what} {place}" for place in places]


def of_observation(game: Game) -> tuple[str, ...]:
    names = ["tile", "new", "open", "fitting", "monastery block"]
    names += _at("road", EDGES) + _at("city", EDGES) + _at("field", _FIELDS) + _at("joined", PAIRS)
    for what in ("points", "own", "rival", *(f"figures_{seat}" for seat in range(game.players))):
        names += _at(what, PLACES)
    names += _at("points_if_complete", _SCORED_EARLY) + _at("open_ends", _SCORED_EARLY)
    of_expansion = {
        "gold": ["gold", "own_claim", "rival_claim", *_at("nuggets", _SCORED_EARLY)],
        "river": _at("river", EDGES),
        "abbot": ["garden block", "abbot block"],
        "traders": [
            *(name for good in ("wine", "grain", "cloth") for name in _at(good, EDGES)),
            *_at("builder", EDGES),
            *_at("pig", _FIELDS),
        ],
        "inns": _at("big", PLACES),
        "flier": ["flight"],
        "ferries": ["movable", *_at("ferry", EDGES)],
        "mage": _at("mage", EDGES) + _at("witch", EDGES),
        "dragon": ["dragon", "walked", "fairy", *_at("with_fairy", PLACES)],
    }
    return (*names, *(name for each in game.expansions for name in of_expansion.get(each, ())))


def of_actions(game: Game) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those of the moves on a cell, and then the moves that are on none."""
    followers = [kind for kind in game.reserve if kind in ("follower", "big", "abbot")]

    def naming_a_follower(kind: str) -> list[str]:
        return [name for each in followers for name in _at(f"{kind} {each}", _PLACES_OF[each])]

    knights = [f"{kind} {seat}" for kind in followers[:2] for seat in range(game.players)]
    of_expansion = {
        "gold": (["gold", "take"], []),
        "abbot": ([], ["recall"]),
        "flier": ([], [f"fly {kind}" for kind in followers]),
        "ferries": (_at("ferry", PAIRS), []),
        "mage": (_at("mage", EDGES) + _at("witch", EDGES), ["dismiss mage", "dismiss witch"]),
        "robbers": (
            [],
            [f"robber {space}" for space in range(c.TRACK_SPACES)]
            + [f"rob {rank}" for rank in range(_MOST_LOOTS)],
        ),
        "messengers": (
            naming_a_follower("remove"),
            ["advance marker", "advance messenger", "act", "seal"],
        ),
        "crops": (naming_a_follower("remove"), ["crop add", "crop remove"]),
        "dragon": (
            ["dragon", *naming_a_follower("fairy")]
            + [
                name
                for who in knights
                if "abbot" not in who
                for name in _at(f"princess {who}", EDGES)
            ],
            [],
        ),
    }
    on_a_cell = [f"tile {rotation}" for rotation in ROTATIONS]
    on_a_cell += [name for kind in game.reserve for name in _at(kind, _PLACES_OF[kind])]
    others = ["pass"]
    for expansion in game.expansions:
        more_on_a_cell, more_others = of_expansion.get(expansion, ([], []))
        on_a_cell += more_on_a_cell
        others += more_others
    return tuple(dict.fromkeys(on_a_cell)), tuple(others)
