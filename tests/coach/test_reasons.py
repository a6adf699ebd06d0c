"""What the coach says must be so."""

from goldmines import EXPANSIONS, Game, Move
from goldmines._coach import positions
from goldmines._coach.explaining.english import reason_text
from goldmines._coach.explaining.reasons import reasons_json, why_better
from goldmines._coach.explaining.turn_effects import Effects
from goldmines._coach.hints import hint
from goldmines._coach.judging import finishing
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.puzzles import Puzzle, judge_answer
from tests.coach.reviewing import CONTESTED_GOLD, QUICK, RIVALS_ROAD, SOME_TILES
from tests.support.games import after, played_at_random

NAMES = ["Red", "Blue", "Yellow"]
OPEN_CITY = ("N 0,-1 180; follower city E", "U -1,0 0")  # Red's, and open at 1,-1.


def said(game, played, best):
    turns = (tuple(map(Move.parse, turn.split(";"))) for turn in (best, played))
    reasons = why_better(Analyst(QUICK, 1), game._blind(), *turns, game.to_move)
    return [(r["about"], reason_text(r, game.to_move, NAMES)) for r in reasons_json(reasons)]


def hinted(game):
    advice = hint(game)
    return advice["moves"], [reason_text(r, game.to_move, NAMES) for r in advice["reasons"]]


def test_gold_left_to_a_rival():
    game = after(*RIVALS_ROAD, then=["A", *SOME_TILES])
    assert set(said(game, "tile -2,0 270; pass", "tile 0,1 0; follower monastery")) == {
        ("played", "leaves 2 nuggets to Blue"),
        ("played", "completes Blue’s road for 4 points"),
        ("best", "claims a monastery worth 4 points so far"),
    }


def test_a_trapped_follower():
    """Only the tile that is all city fits the open side, until a road is laid beside that."""
    bag = ["C", *"UVB" * 8]
    trap, elsewhere = "tile 1,0 0; pass", "tile -2,0 0; pass"
    assert said(after(*OPEN_CITY, then=["U", *bag]), trap, elsewhere)[0] == (
        "played",
        "traps your follower in a city: no tile left fits",
    )
    assert "no tile left" not in str(
        said(after(*OPEN_CITY, then=["U", "E", *bag]), trap, elsewhere)
    )
    assert said(after(OPEN_CITY[0], then=["U", *bag]), "tile -1,0 0; pass", trap)[0] == (
        "best",
        "traps Red’s follower in a city: no tile left fits",
    )


def facts_of(game, turn):
    moves = tuple(map(Move.parse, turn))
    effects = Effects(Analyst(QUICK, 1).evaluator, game._blind(), moves, game.to_move)
    return {(f.kind, f.player) for effect in effects.by_topic.values() for f in effect.facts()}


def test_a_follower_in_the_minority_is_trapped_too():
    """The tile joins Red's big follower to Blue's city, and leaves an end that nothing fits."""
    turns = ("U 1,0 0", "N 0,-1 180; follower city E", "U 2,0 0", "U -1,0 0")
    turns += ("E 2,-1 270; big city W", "U -2,0 0")
    game = after(*turns, then=["R", *"UVB" * 4], expansions=["inns"])
    assert {("traps", 0), ("traps", 1), ("lost", 1)} <= facts_of(game, ["tile 1,-1 0", "pass"])


def test_no_gold_is_within_reach_when_no_tile_left_fits_anywhere():
    turn = ["tile 1,0 0", "gold 0,0", "follower road E"]
    goes_on, ends = (after("E 0,-1 180", then=["GM8", last]) for last in "UC")
    assert ("gold_on", 1) in facts_of(goes_on, turn)
    assert ("gold_on", 1) not in facts_of(ends, turn)


def test_a_city_made_harder_to_finish(monkeypatch):
    """Of the five tiles that would close it, only one takes a road from the south."""
    monkeypatch.setattr(finishing, "DEALS", 1000)
    game = after(OPEN_CITY[0], then=["V", "K", *"EEEE", *"UVB" * 4])
    [first, (_, words), *_] = said(game, "tile -1,0 270; pass", "tile 1,0 90; pass")
    assert first == ("best", "leaves Red’s city a gap (1,-1) that 1 tile fits, instead of 5")
    assert words.startswith("cuts the chance of finishing Red’s city from 100% to 5")


def test_a_nugget_on_the_wrong_tile():
    turns = ("B 0,1 0; follower monastery", "N 0,-1 180; follower city E")
    game = after(*turns, then=["GM8", *SOME_TILES])
    reasons = said(game, "tile 1,0 0; gold 0,-1; pass", "tile 1,0 0; gold 0,1; pass")
    assert ("played", "leaves 1 nugget within reach of Blue’s city") in reasons


def test_sharing_in_a_city():
    game = after(
        "U 1,0 0",
        "Q 0,-1 180; follower city E",
        "U 2,0 0",
        "U -1,0 0",
        "E 2,-1 270; follower city W",
        "U -2,0 0",
        then=["G", *SOME_TILES],
    )
    reasons = said(game, "tile 0,1 0; pass", "tile 1,-1 0; pass")
    assert reasons[0] == ("best", "gets you a share of Blue’s city")


def test_a_hint_gives_the_rest_of_the_turn_and_what_it_achieves():
    game = after(*RIVALS_ROAD, "U 0,1 0", then=["A", *SOME_TILES])
    moves, reasons = hinted(game)
    assert moves[0] == "tile -2,0 270"
    assert reasons[:2] == ["takes 2 nuggets", "completes your road for 4 points"]
    assert hinted(game.reshuffled(1)) == (moves, reasons)
    assert hinted(after("E 0,-1 180...", then=SOME_TILES)) == (
        ["follower city S"],
        ["completes your city for 4 points"],
    )


def test_there_is_a_hint_at_every_decision():
    game = Game(3, expansions=EXPANSIONS, deck=["GM8", "W", "GM5", "A", "GM2", "E"] * 2)
    games = [played_at_random(game.copy(), 1, moves) for moves in range(14, 20)]
    games.append(after(*CONTESTED_GOLD))
    assert {game.phase for game in games} == {"tile", "gold", "figure", "take"}
    for game in games:
        moves, reasons = hinted(game)
        later = positions.after(game, moves)
        assert later.phase in ("tile", "over") or later.to_move != game.to_move
        assert reasons


def test_a_puzzle_takes_any_turn_that_is_about_as_good():
    game = after(*RIVALS_ROAD, "A -2,0 270", then=SOME_TILES)
    turn, solution = list(positions.turns_of(game))[2], ["tile 0,1 0", "follower monastery"]
    answers = (solution, ["tile 0,1 90", "follower monastery"], ["tile -2,0 270", "pass"])
    puzzle = Puzzle(turn, 0, (), tuple(map(Move.parse, solution)), 9)
    same, alike, mistake = (judge_answer(puzzle, answer) for answer in answers)
    assert (same["solved"], same["loss"], alike["solved"]) == (True, 0, True)
    assert not mistake["solved"]
    assert {reason["about"] for reason in mistake["reasons"]} == {"played"}


def test_a_pick_of_gold_names_the_nugget_that_a_rival_would_take():
    assert hinted(after(*CONTESTED_GOLD))[1][0] == (
        "takes the nugget at 0,0 before Red can, and so leaves you with 2 nuggets, instead of 1"
    )


def test_a_way_into_a_city_names_its_cell_and_counts_its_tiles():
    """Of the tiles left, the three R and the one G have a city that runs from east to west."""
    turns = ("U 1,0 0", "N 0,-1 180; follower city E", "U 2,0 0", "U -1,0 0")
    game = after(*turns, then=["E", "G", "R", *SOME_TILES])
    assert said(game, "tile 0,1 180; pass", "tile 2,-1 270; follower city W")[0] == (
        "best",
        "gives you a way to share Blue’s city: the link at 1,-1 can be made by 4 tiles",
    )


def test_a_stored_review_keeps_its_words():
    old = {"about": "played", "kind": "threatened", "player": 0, "feature": "city", "other": 1}
    old |= {"figure": None, "count": None, "percents": None, "odds": None, "cells": [[0, 0]]}
    assert reason_text(old, 0, NAMES) == "lets Blue link up with your city with one more tile"
