"""Quick reviews, and games to review."""

from goldmines._coach.effort import Effort
from goldmines._coach.positions import turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from tests.support.games import after

QUICK = Effort(simulations=300)
SOME_TILES = ["U", "V", "E", "N", "B", "W", "K", "R", "J", "U", "V", "H"] * 2

# Player 1's road has two nuggets, and is open only to the west.
RIVALS_ROAD = ("W 1,0 0", "GM8 -1,0 0; gold 0,0; follower road E")
GIFT = "A -2,0 270"


def reviewed(game, effort=QUICK):
    return [review_turn(turn, effort) for turn in turns_of(game)]


def game_with_a_gift(**settings):
    """It is over. In turn 3 player 0 completes the road of player 1."""
    later = ("E 0,-1 180; follower city S", "B 0,1 0", "U 1,1 90", "B -2,1 0")
    return after(*RIVALS_ROAD, GIFT, *later, then=(), **settings)


# The players, the last turn, and what then ends the game.
CUT_SHORT = {
    "ended early": (2, GIFT, lambda game: game.end_now()),
    "ended early within a turn": (2, f"{GIFT}...", lambda game: game.end_now()),
    "resigned": (2, GIFT, lambda game: game.forfeit(1)),
    "out of time within a turn": (2, f"{GIFT}...", lambda game: game.forfeit(0, "time")),
    "two of three out": (3, GIFT, lambda game: (game.forfeit(1), game.forfeit(0, "time"))),
    "nobody left": (3, GIFT, lambda game: (game.forfeit(1), game.end_now(score=False))),
}


def cut_short(ending):
    """A game with tiles left, and the same after that ending."""
    players, last_turn, end = CUT_SHORT[ending]
    going_on = after(*RIVALS_ROAD, last_turn, then=SOME_TILES, players=players)
    ended = going_on.copy()
    end(ended)
    return going_on, ended
