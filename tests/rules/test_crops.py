"""Crop Circles. CC1 shows a club, CC5 a shield and CC3 a pitchfork."""

import pytest

from tests.support.games import after, events, options, refusal

WITH_ALL = ["crops", "inns", "traders", "abbot"]
ON_ROADS = ("U 1,0 0; follower road E", "A 0,1 0; follower road S")


def reaping(*turns, **settings):
    return after(*turns, expansions=WITH_ALL, **settings)


def standing(game):
    return [(figure.kind, figure.player, figure.spot) for figure in game.figures]


def test_the_choice_follows_the_scoring():
    game = reaping("CC5 0,-1 0; follower city S")
    assert (game.phase, game.scores, game.to_move) == ("crop", (4, 0), 0)
    assert (options(game), refusal(game, "pass")) == (["crop add", "crop remove"], "wrong_phase")
    game.play("crop remove")
    assert [(e.subject, e.player, e.cells) for e in events(game, "crop")] == [
        ("remove", 0, ((0, -1),))
    ]


@pytest.mark.parametrize("choice", ["add", "remove"])
def test_everyone_acts_from_the_next_player_round_to_the_chooser(choice):
    turns = (*ON_ROADS, "A 1,1 0; follower road S", "B 2,1 0", f"CC1 -1,0 0; pass; crop {choice}")
    game, asked = reaping(*turns, players=3), []
    while game.phase == choice:
        asked.append((game.to_move, game.turn_player))
        game.play(game.legal_moves()[0])
    assert asked == [(2, 1), (0, 1), (1, 1)]
    assert len(game.figures) == (6 if choice == "add" else 0)


def test_a_follower_or_the_big_one_may_be_added_on_a_segment_where_ones_own_stands():
    game = reaping(*ON_ROADS, "CC1 -1,0 0; pass; crop add")
    assert options(game) == ["follower road S at 0,1", "big road S at 0,1", "pass"]
    game.play("pass")
    for move, why in {
        "follower road E at 0,0": "nobody_to_join",
        "follower road S at 0,1": "nobody_to_join",
        "follower road E": "wrong_tile",
        "follower city N at 0,0": "other_circle",
        "builder road E at 1,0": "cannot_be_added",
        "abbot monastery at 0,1": "cannot_be_added",
    }.items():
        assert refusal(game, move) == why
    game.play("big road W at 1,0")
    assert standing(game)[::2] == [("follower", 0, "road E"), ("big", 0, "road E")]


def test_a_follower_that_came_back_this_turn_may_be_added():
    game = reaping("B 0,1 0", "E 0,2 180; follower city S", "B 1,1 0", "CC5 0,-1 0; big city S")
    game.play("crop add")
    assert (game.scores, game.to_move) == ((0, 4), 1)
    assert "big city S at 0,2" in options(game)


def test_each_must_remove_one_of_their_own_and_it_scores_nothing():
    game = reaping(*ON_ROADS, "CC1 -1,0 0; follower field ESE; crop remove")
    assert (options(game), game.to_move) == (["remove follower road S at 0,1"], 1)
    assert refusal(game, "pass") == "wrong_phase"
    assert refusal(game, "remove follower road E at 1,0") == "no_such_follower"
    game.play("remove follower road S at 0,1")
    assert refusal(game, "remove follower field ESE at -1,0") == "other_circle"
    game.play("remove follower road E at 1,0")
    assert (game.scores, game.supply, len(events(game, "return"))) == ((0, 0), (6, 7), 2)


@pytest.mark.parametrize(
    ("circle", "follower"),
    [
        ("CC1 -1,0 0", "road E at 1,0"),
        ("CC5 0,3 90", "city E at 1,1"),
        ("CC3 0,3 90", "field NNW at 0,2"),
    ],
    ids=["club", "shield", "pitchfork"],
)
def test_each_circle_has_its_kind_and_a_player_with_nobody_there_is_skipped(circle, follower):
    game = reaping(
        "U 1,0 0; follower road E",
        "B 0,1 0; follower monastery",
        "E 1,1 90; follower city E",
        "B 1,2 0; abbot monastery",
        "B 0,2 0; follower field NNW",
        f"{circle}; pass; crop remove",
    )
    assert (game.to_move, options(game)) == (0, [f"remove follower {follower}"])
    game.play(game.legal_moves()[0])
    assert game.phase == "tile"


def test_a_player_with_no_follower_in_hand_is_skipped():
    monks = [f"B 0,{y} 0; follower monastery" for y in range(1, 14)]
    turns = ("U 1,0 0; follower road E", *monks, "CC1 -1,0 0; pass; crop add")
    assert after(*turns, expansions=["crops"]).phase == "tile"
    assert options(reaping(*turns)) == ["big road E at 1,0", "pass"]


def test_the_choice_is_made_even_if_it_affects_nobody_and_on_the_last_tile():
    game = reaping("CC3 0,1 90; pass", farmers=False, then=())
    assert game.phase == "crop"
    game.play("crop add")
    assert game.is_over


def test_alike_followers_give_one_move():
    game = reaping(
        "U 1,0 0; follower road E",
        "CC1 -1,0 0; pass; crop add; follower road E at 1,0",
        "CC1 0,1 0; pass; crop remove",
    )
    assert options(game) == ["remove follower road E at 1,0"]
    game.play(game.legal_moves()[0])
    assert standing(game) == [("follower", 0, "road E")]


@pytest.mark.parametrize(
    ("helper", "spot", "circle"),
    [("builder", "road E", "CC1 -1,0 0"), ("pig", "field ESE", "CC3 0,2 90")],
)
def test_a_builder_or_pig_is_not_removed_but_leaves_with_the_last_follower(helper, spot, circle):
    turns = (f"U 1,0 0; follower {spot}", "B 0,1 0", f"U 2,0 0; {helper} {spot}")
    game = reaping(*turns, f"{circle}; pass; crop remove")
    assert options(game) == [f"remove follower {spot} at 1,0"]
    game.play(game.legal_moves()[0])
    assert (game.figures, game.reserve[helper]) == ((), (1, 1))
