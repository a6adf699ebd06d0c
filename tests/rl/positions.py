"""Games for the tests of every interface."""

import numpy as np

from goldmines import EXPANSIONS, Game
from goldmines._library.records import to_record
from tests.support.games import after, played

SETUPS = [
    (2, ()),
    (2, ("gold",)),
    (3, ("river", "abbot")),
    (4, ("inns", "traders")),
    (6, EXPANSIONS),
]
NO_ACTIONS = [-1, 10**6, 2**32, 2**64 + 1, np.int64(-(2**63)), 1.0, np.float32(1), True, np.True_]
NO_ACTIONS += [None, "0", [0], np.zeros(2, int)]


def out_of_turn_take():
    """It is player 0's turn, and player 1 picks a nugget."""
    return after(
        "W -1,0 0; follower road E",
        "GM2 0,-1 180; gold 0,0; follower city S",
        "N 1,-1 270",
        "GM1 0,1 0; gold 0,0",
        "L 1,0 0",
    )


def choice_of_loot():
    """In player 1's turn, player 0 may rob a road of 2 or a city of 4."""
    return played(
        "tile 1,0 0; pass; tile 1,-1 180; pass; robber 0; follower road W",
        "tile 0,1 0; pass; tile 0,-1 180; follower city S",
        deck=["U", "RO5", "B", "L", "U"],
        expansions=["robbers"],
    )


def nowhere_for_the_mage():
    """The only unfinished feature is his."""
    turns = ("A 1,0 90", "A -1,0 270", "MW5 0,-1 0; mage city N at 0,-1", "B 1,-1 0")
    return after(*turns, "A 1,-2 90", "MW6 0,-2 270...", expansions=["mage"])


def deck_of(game):
    return to_record(game)["deck"]


def dealt_in(game):
    return {name: to_record(game).get(name) for name in ("deck", "dice", "messages")}


def rewound(game):
    return Game(game.players, expansions=game.expansions, **dealt_in(game))


def first_legal(seen):
    return seen["action_mask"].argmax()


def first_masked(seen):
    return seen["action_mask"].argmin()
