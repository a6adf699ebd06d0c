"""Mage and Witch. The hat MW5 has two cities, north and south unturned."""

import pytest

from tests.support.games import after, events, options, refusal, sum_of

WITH_ALL = ["mage", "gold", "inns", "traders"]
MAGE_IN_THE_WEST = "MW5 0,1 90; mage city E at 0,1"
# A tile at 1,1 would join the two cities.
FACING = (MAGE_IN_THE_WEST, "B 0,2 0", "{} 1,2 180", "B 2,2 0", "MW5 2,1 90; witch city W at 2,1")
# The start tile's road ends in the east, and a hat at 0,-1 can complete both of its cities.
UP_THE_EAST = ("A 1,0 90", "B 1,-1 0", "B 1,-2 0")


def conjuring(*turns, **settings):
    return after(*turns, expansions=WITH_ALL, **settings)


def facing(between, last_turn):
    return conjuring(*(turn.format(between) for turn in FACING), last_turn)


def test_a_hat_must_put_one_of_them_on_any_segment_of_an_unfinished_road_or_city():
    game = conjuring("U 1,0 0; follower road E", "MW5 0,-1 0...")
    places = ["city N at 0,-1", "road E at 0,0", "road E at 1,0"]
    assert (game.phase, game.mage, game.witch) == ("magic", None, None)
    assert options(game) == [f"{piece} {at}" for piece in ("mage", "witch") for at in places]
    for move, why in {
        "pass": "wrong_phase",
        "mage city N at 0,0": "feature_complete",
        "mage field SSE at 0,0": "wrong_feature",
        "mage road N at 0,0": "no_such_spot",
        "mage road E at 5,5": "wrong_tile",
        "dismiss mage": "not_on_board",
    }.items():
        assert refusal(game, move) == why
    game.play("witch road W at 0,0")
    assert (game.phase, game.witch) == ("figure", ((0, 0), "road E"))
    assert str(game.moves[-1]) == "witch road E at 0,0"


def test_one_on_the_board_may_move_but_neither_goes_where_either_stands():
    game = conjuring("U 1,0 0", "MW5 0,1 90; mage road E at 0,0", "MW5 0,2 90...")
    assert refusal(game, "mage road E at 1,0") == "magic_there"
    assert refusal(game, "witch road E at 1,0") == "magic_there"
    assert refusal(game, "dismiss mage") == "magic_has_a_place"
    game.play("mage city N at 0,0")
    assert (game.mage, game.witch) == (((0, 0), "city N"), None)


@pytest.mark.parametrize(("moved", "points"), [("witch", 9), ("mage", 3)])
def test_a_tile_that_joins_them_moves_one_even_off_a_city_just_completed(moved, points):
    game = facing("B", f"G 1,1 0; {moved} road E at 0,0; follower city E")
    assert game.scores == (0, points)


def test_one_move_does_for_a_hat_that_joins_them():
    assert facing("A", "MW4 1,1 0; witch road E at 0,0...").phase == "figure"


def test_with_no_place_for_them_one_is_taken_off():
    turns = ("MW5 0,-2 0; witch road E at 0,0", "MW5 0,-3 0; mage city N at 0,-3")
    game = conjuring(*UP_THE_EAST, *turns, "MW5 0,-1 0...")
    assert options(game) == ["dismiss mage", "dismiss witch"]
    game.play("dismiss witch")
    assert (game.mage, game.witch, game.moves[-1].word) == (((0, -3), "city N"), None, "witch")
    assert [event.subject for event in events(game, "witch")] == ["put", "dismissed"]


def test_with_no_place_the_phase_is_asked_for_one_on_the_board_and_skipped_for_none():
    turns = ("A -1,0 270", *UP_THE_EAST)
    game = conjuring(*turns, "MW5 0,-2 0; mage city N at 0,-2", "MW5 0,-1 0...")
    assert options(game) == ["dismiss mage"]
    assert conjuring(*turns, "E 0,-2 180", "MW5 0,-1 0...").phase == "figure"


CATHEDRAL = ("IC1 0,-1 0; follower city N", "E 0,-2 180", "E 1,-1 270", "E -1,-1 90")


@pytest.mark.parametrize(
    ("spot", "turns", "with_mage", "with_witch"),
    [
        ("road E", ("W -1,0 0; follower road E", "W 1,0 0"), 6, 2),
        ("road E", ("IC14 -1,0 0; follower road E", "W 1,0 0"), 9, 3),
        ("city N", ("F 0,-1 90; follower city N", "E 0,-2 180"), 11, 4),
        ("city N", CATHEDRAL, 20, 8),
        ("city N", ("E 0,-1 180; follower city S",), 4, 1),
        ("road E", ("U 1,0 0; follower road E", "U 2,0 0"), 6, 2),
        ("road E", ("IC15 1,0 0; follower road E",), 2, 0),
        ("city N", CATHEDRAL[:2], 3, 0),
    ],
    ids=[
        "road",
        "inn",
        "pennant",
        "cathedral",
        "tiny city",
        "unfinished road",
        "unfinished inn",
        "unfinished cathedral",
    ],
)
def test_the_mage_adds_1_a_tile_and_the_witch_halves_the_rest(spot, turns, with_mage, with_witch):
    for piece, points in (("mage", with_mage), ("witch", with_witch)):
        hat = f"MW5 0,1 90; {piece} {spot} at 0,0"
        game = conjuring(hat, *turns, then=["B"], tiny_city=2)
        assert game.projected_scores == (0, points)
        game.end_now()
        assert game.scores == game.breakdown[spot.split()[0]] == (0, points)


def test_they_are_terms_of_the_score():
    turns = ("W -1,0 0; follower road E", "W 1,0 0")
    for piece, term in (("mage", ("mage", 3, 1)), ("witch", ("witch", 1, -1))):
        [score] = events(conjuring(f"MW5 0,1 90; {piece} road E at 0,0", *turns), "score")
        assert sum_of(score) == [("tiles", 3, 1), term]


@pytest.mark.parametrize("piece", ["mage", "witch"])
def test_neither_affects_gold_goods_or_fields(piece):
    game = conjuring(
        f"MW5 0,1 90; {piece} city N at 0,0",
        "GM2 0,-1 180; gold 0,0; follower city S",
        "TB15 1,-1 0; follower field NNW",
        "E 2,-1 270",
        then=(),
    )
    points = [game.breakdown[kind] for kind in ("gold", "goods", "field")]
    assert points == [(0, 2), (0, 10), (3, 0)]


def test_they_occupy_nothing_and_leave_a_complete_feature_even_with_no_follower():
    game = conjuring("MW5 0,1 90; mage city N at 0,0", "E 0,-1 180...")
    assert ("follower city S" in options(game), game.mage) == (True, ((0, 0), "city N"))
    game.play("pass")
    assert (game.mage, game.scores) == (None, (0, 0))
    assert events(game, "mage")[-1].subject == "completed"


def test_they_stay_where_they_are_after_the_end():
    game = conjuring("MW5 0,1 90; witch city E at 0,1; follower city E", then=())
    assert (game.scores, game.witch) == ((1, 0), ((0, 1), "city E"))
