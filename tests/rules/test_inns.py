from functools import partial

import pytest

from tests.support import games
from tests.support.games import events, options, refusal, sum_of

after = partial(games.after, expansions=["inns", "gold"])

CATHEDRAL = ("F 0,-1 90; follower city N", "IC1 0,-2 0", "E 0,-3 180", "E 1,-2 270")


def test_each_player_has_one_big_follower_which_goes_where_a_follower_goes():
    game = after("U 1,0 0...")
    spots = [move.split(maxsplit=1) for move in options(game)[:-1]]
    assert spots[3:] == [["big", spot] for _, spot in spots[:3]]
    game = after("U 1,0 0; big road E", "U 2,0 0...")
    assert (game.supply, refusal(game, "big road E")) == ((7, 7), "occupied")
    assert (
        refusal(after("U 1,0 0; big road E", "B 0,1 0", "B 0,2 0..."), "big monastery")
        == "no_figure"
    )


def test_the_big_follower_counts_as_two_and_wins_the_gold():
    turns = ("W -1,0 0; follower road E", "U 0,1 0; big road E", "GM1 1,0 90; gold 0,0", "V 1,1 90")
    game = after(*turns, "V -1,1 180")
    assert (game.scores, game.gold, game.reserve["big"]) == ((0, 6), (0, 2), (1, 1))


def test_the_big_follower_ties_with_two_followers():
    turns = ("A -1,0 270; follower road E", "U 0,1 0; big road E", "A 0,2 90; follower road W")
    assert after(*turns, "V 1,0 0", "V 1,1 90", "V -1,1 270", "V -1,2 180").scores == (8, 8)


@pytest.mark.parametrize(
    ("turns", "tiles"),
    [
        (("IC15 1,0 0; follower road E", "W 2,0 0", "A -1,0 270"), 4),
        (("W 1,0 0; follower road W", "IC14 -1,0 0"), 3),
        (("IC16 0,1 270; follower road E", "V 1,1 0", "V 1,2 90", "V 0,2 180"), 4),
        (("IC15 1,0 0; follower road E", "IC15 2,0 0", "W 3,0 0", "W -1,0 0"), 5),
    ],
    ids=["between two ends", "by the inn's own tile", "as a loop", "with two inns"],
)
def test_an_inn_doubles_its_road_however_it_closes(turns, tiles):
    game = after(*turns)
    assert game.scores == (2 * tiles, 0)
    assert sum_of(events(game, "score")[0]) == [("tiles", tiles, 1), ("inn", tiles, 1)]


def test_an_inn_does_nothing_for_the_other_roads_of_its_tile():
    assert after("W -1,0 0; follower road E", "IC14 1,0 0").scores == (3, 0)


def test_a_road_with_an_inn_that_is_left_open_scores_nothing():
    assert after("IC15 1,0 0; follower road E", then=()).scores == (0, 0)


def test_a_completed_city_with_a_cathedral_scores_3_a_tile_and_a_pennant():
    assert after(*CATHEDRAL, "E -1,-2 90").scores == (3 * (6 + 1), 0)


def test_an_unfinished_city_with_a_cathedral_scores_nothing():
    city = after(*CATHEDRAL).feature_at((0, 0), "city N")
    assert (city.points, city.points_if_complete) == (0, 18)
    assert after(*CATHEDRAL, then=()).scores == (0, 0)
