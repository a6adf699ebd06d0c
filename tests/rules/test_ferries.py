"""The Ferries. Unturned, the lake FE2 has roads east, south and west."""

import pytest

from goldmines import Move
from tests.support.games import after, events, options, refusal

WITH_ALL = ["ferries", "gold", "inns", "traders", "mage"]
CLOSED_IN_THE_WEST = "W -1,0 0; follower road E"
ACROSS = "FE2 1,0 0; pass; ferry E W at 1,0"


def sailing(*turns, **settings):
    return after(*turns, expansions=WITH_ALL, **settings)


def test_each_road_ends_at_the_lake_while_the_figure_is_placed():
    game = sailing("U -1,0 0; follower road E", "FE2 1,0 0...")
    assert options(game)[:2] == ["follower road E", "follower road S"]
    assert refusal(game, "follower road W") == "occupied"
    assert game.feature_at((1, 0), "road E").cells == ((1, 0),)


def test_a_road_closed_at_its_other_end_takes_a_follower_but_no_builder():
    assert sailing("W -1,0 0", "FE2 1,0 0; follower road W; ferry E S at 1,0").scores == (0, 3)
    closed = sailing(CLOSED_IN_THE_WEST, "B 0,1 0", "FE2 1,0 0...")
    assert refusal(closed, "builder road W") == "feature_complete"
    unfinished = sailing("U -1,0 0; follower road E", "B 0,1 0", "FE2 1,0 0...")
    assert "builder road W" in options(unfinished)


def test_the_new_ferry_must_join_two_of_the_roads_and_the_others_end_at_the_lake():
    game = sailing("FE2 1,0 0; pass")
    assert options(game) == ["ferry E S at 1,0", "ferry E W at 1,0", "ferry S W at 1,0"]
    assert refusal(game, "pass") == refusal(game, "ferry E W at 0,0") == "new_ferry_first"
    assert refusal(game, "ferry N E at 1,0") == "no_such_roads"
    game.play("ferry W S at 1,0")
    assert (game.ferries, game.moves[-1].edges) == ({(1, 0): ("S", "W")}, ("S", "W"))
    assert game.feature_at((1, 0), "road S") == game.feature_at((0, 0), "road E")
    assert game.feature_at((1, 0), "road E").open_cells == ((2, 0),)
    assert [(e.subject, e.cells, e.player) for e in events(game, "ferry")] == [
        ("S W", ((1, 0),), 0)
    ]


def test_a_ferrys_edges_are_as_the_tile_lies():
    game = sailing("FE2 1,0 180; pass")
    assert options(game) == ["ferry N E at 1,0", "ferry N W at 1,0", "ferry E W at 1,0"]
    assert Move.parse("ferry w n at 1,0") == game.legal_moves()[1]


@pytest.mark.parametrize("tile", ["U 2,0 0", "U -1,0 0"], ids=["beside it", "further off"])
def test_a_ferry_that_touches_a_road_of_the_new_tile_may_be_moved_once(tile):
    game = sailing(ACROSS, f"{tile}; pass")
    assert options(game) == ["ferry E S at 1,0", "ferry S W at 1,0", "pass"]
    assert refusal(game, "ferry E W at 1,0") == "ferry_there"
    game.play("ferry E S at 1,0")
    assert (game.phase, game.ferries) == ("tile", {(1, 0): ("E", "S")})


@pytest.mark.parametrize(
    "turns",
    [("U 1,1 90",), ("W -1,0 0; pass; pass", "U -2,0 0"), ("B 1,-1 0",)],
    ids=["a road that it does not touch", "a road that ends before the lake", "no road"],
)
def test_no_other_ferry_may_be_moved(turns):
    assert sailing(ACROSS, *turns).phase == "tile"


def test_a_road_is_followed_only_to_the_first_lake_and_the_new_ferry_stays():
    game = sailing(ACROSS, "FE2 2,0 0; pass; ferry E W at 2,0")
    assert options(game) == ["ferry E S at 1,0", "ferry S W at 1,0", "pass"]
    assert refusal(game, "ferry E S at 2,0") == "ferry_fixed"
    game = sailing(ACROSS, "FE2 2,0 0; pass; ferry E W at 2,0; pass", "U 3,0 0; pass")
    assert options(game) == ["ferry E S at 2,0", "ferry S W at 2,0", "pass"]


@pytest.mark.parametrize(("first", "second"), [("1,0", "3,0"), ("3,0", "1,0")])
def test_two_ferries_are_moved_in_any_order_and_a_pass_ends_that(first, second):
    way_round = ("B 1,-1 0", "B 2,-1 0", "B 3,-1 0", "FE2 3,0 0; pass; ferry E W at 3,0")
    game = sailing(ACROSS, *way_round, f"U 2,0 0; pass; ferry S W at {first}")
    assert options(game) == [f"ferry E S at {second}", f"ferry S W at {second}", "pass"]
    assert sailing(ACROSS, *way_round, "U 2,0 0; pass; pass").phase == "tile"


def test_figures_and_the_mage_stay_on_their_segments_when_a_road_splits():
    game = sailing(
        "FE2 1,0 0; follower road E; ferry E W at 1,0",
        "MW5 0,1 90; mage road E at 0,0",
        "U -1,0 0; pass; ferry S W at 1,0",
    )
    east, west = game.feature_at((1, 0), "road E"), game.feature_at((0, 0), "road E")
    assert (east.owners, east.points, west.owners, west.points) == ((0,), 1, (), 6)
    assert game.mage == ((0, 0), "road E")


def test_a_road_far_from_the_new_tile_scores_with_its_inn_and_its_gold():
    game = sailing(
        "IC14 -1,0 0; follower road E",
        ACROSS,
        "GM2 0,-1 180; gold 0,0",
        "U 2,0 0; pass; ferry E S at 1,0",
    )
    assert (game.scores, game.gold, game.figures) == ((6, 0), (1, 0), ())


def test_a_road_that_the_tile_closed_and_a_ferry_opened_again_is_not_scored():
    turns = (CLOSED_IN_THE_WEST, ACROSS)
    assert sailing(*turns, "W 2,0 0; pass").scores == (0, 0)
    assert sailing(*turns, "W 2,0 0; pass; ferry S W at 1,0").scores == (0, 0)
    assert sailing(*turns, "W 2,0 0; pass; pass").scores == (4, 0)


def test_a_road_that_scored_is_joined_again_and_scores_with_all_its_tiles():
    game = sailing(
        CLOSED_IN_THE_WEST,
        "FE2 1,0 0; pass; ferry E S at 1,0",
        "W 2,0 0; follower road W; ferry E W at 1,0",
    )
    assert game.scores == (7, 0)  # A lake is no inn.
    assert [len(event.cells) for event in events(game, "score")] == [3, 4]


def test_a_ferry_that_extends_the_builders_road_earns_no_turn():
    game = sailing(
        "U -1,0 0; follower road E",
        "FE2 1,0 0; pass; ferry E S at 1,0",
        "U -2,0 0; builder road E",
        "B 0,1 0",
        "U 2,0 0; pass; ferry E W at 1,0",
    )
    assert (game.turn_player, len(game.feature_at((2, 0), "road E").figures)) == (1, 2)


@pytest.mark.parametrize("berth", ["E S", "S W"], ids=["with the ferry", "cut off"])
def test_a_builder_left_alone_comes_back_and_its_turn_is_still_taken(berth):
    game = sailing(
        "U -1,0 0; follower road E",
        ACROSS,
        "U 2,0 0; builder road E; pass",
        "B 0,1 0",
        f"U 3,0 0; pass; ferry {berth} at 1,0",
    )
    assert ([figure.kind for figure in game.figures], game.turn_player) == (["follower"], 0)


def test_when_a_ferry_joins_the_mage_and_the_witch_one_moves_before_the_scoring():
    game = sailing(
        CLOSED_IN_THE_WEST,
        "FE2 1,0 0; pass; ferry S W at 1,0",
        "MW5 0,-1 0; mage road E at 0,0",
        "MW5 0,-2 0; witch road E at 1,0",
        "A 1,1 180; pass; ferry E W at 1,0",
    )
    assert (game.phase, game.to_move) == ("magic", 0)
    game.play("witch city N at 0,-2")
    assert (game.phase, game.feature_at((0, 0), "road E").points) == ("tile", 6)
