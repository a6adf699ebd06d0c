"""Quick reviews, and games to review."""

import json

import pytest

from goldmines._coach.effort import Effort
from goldmines._coach.positions import turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from tests.support.games import after

QUICK = Effort(simulations=300)
SOME_TILES = ["U", "V", "E", "N", "B", "W", "K", "R", "J", "U", "V", "H"] * 2

# Player 1's road has two nuggets, and is open only to the west.
RIVALS_ROAD = ("W 1,0 0", "GM8 -1,0 0; gold 0,0; follower road E")
GIFT = "A -2,0 270"
# Player 1 is to pick a nugget. Player 0 has a claim only on the one at 0,0.
CONTESTED_GOLD = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S")
CONTESTED_GOLD += ("N 1,-1 270", "L 1,0 0")


def reviewed(game, effort=QUICK):
    return [review_turn(turn, effort) for turn in turns_of(game)]


def check_turns(game, turns):
    """One for each placed tile, with moves that can be played where it was."""
    assert len(turns) == len(game.board) - 1
    replay, moves = game.copy(), [str(move) for move in game.moves]
    while replay.moves:
        replay.undo()
    for number, turn in enumerate(turns, start=1):
        while replay.phase == "draw":
            replay.play(moves[len(replay.moves)])
        assert (turn["turn"], turn["player"]) == (number, replay.to_move)
        better = replay.copy()
        for move in turn["best"]:
            better.play(move)
        stops_at_chance = better.is_chance or better.phase == "message"
        assert better.phase in ("tile", "over") or stops_at_chance or "fly" in turn["best"][-1]
        assert len(better.board) == number + 1
        for move in turn["played"]:
            replay.play(move)
        assert (turn["loss"] > 0) == (turn["best"][: len(turn["played"])] != turn["played"])
        assert turn["loss"] >= 0
        assert sum(turn["chances"]) == pytest.approx(1, abs=0.005)
        assert bool(turn["reasons"]) == (turn["loss"] >= 1)
    assert [str(move) for move in replay.moves] == moves[: len(replay.moves)]
    assert all(move.startswith("draw") for move in moves[len(replay.moves) :])
    json.dumps(turns, allow_nan=False)


FLIGHT = ["tile 0,2 90", "fly follower"]
LANDINGS = {
    1: "follower monastery at 0,1",
    2: "follower city N at 0,0",
    3: "follower city N at 0,-1",
}


def before_a_flight(roll, **settings):
    """Player 0 holds a flying machine. The `FLIGHT` reaches player 1's city with a 2 or a 3."""
    turns = ("U 1,0 0", "F 0,-1 90; follower city N", "B 0,1 0", "F 0,-2 90")
    bag = ["FL2", "E", "E", *SOME_TILES[:6]]
    return after(*turns, then=bag, expansions=["flier"], dice=[roll], **settings)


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


def dragon_at_a_fork(*steps, then=SOME_TILES[:8]):
    """In player 0's turn the dragon stands on 0,1, and player 1 has the next step.

    To the north lies player 1's own knight, and to the west player 0's monk.
    """
    turns = ("B 0,1 0", "U 1,0 0", "B -1,1 0; follower monastery", "PD1 1,1 0", "U 2,0 0")
    turns += ("F 0,-1 90; follower city S", "PD16 3,0 0; pass; dragon 0,1")
    game = after(*turns, then=then, expansions=["dragon"])
    for step in steps:
        game.play(f"dragon {step}")
    return game


# Red has a road of four, a monk and a knight. The next tile makes the road worth five.
POST = ("U 1,0 0; follower road E", "U 2,0 0", "B 0,1 0; follower monastery", "W 3,0 0")
POST += ("N 0,-1 180; follower city E", "B 1,1 0")
CITIES = ("F 0,-1 90; follower city S", "E 0,1 180; follower city S", "F 0,-2 90", "F 0,2 90")


def reading(message, *moves):
    turn = "; ".join(["W -1,0 0", "pass", *moves])
    return after(*POST, turn, then=SOME_TILES, expansions=["messengers"], messages=[message])
