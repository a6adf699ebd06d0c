from functools import partial

from tests.support import games
from tests.support.games import events, options, refusal, sum_of

after = partial(games.after, expansions=["traders", "gold"])

BUILDER_OUT = ("U 1,0 0; follower road E", "B 0,1 0", "U 2,0 0; builder road E", "B 0,2 0")
FARMER_OUT = ("E 0,-1 180; follower field NNW", "U 1,0 0")


def placers(game):
    return [event.player for event in events(game, "tile")]


def test_whoever_completes_a_city_takes_its_goods_with_or_without_a_follower_in_it():
    game = after("TB15 0,-1 90; follower city N", "TB1 0,-2 180", "U 1,0 0", "E 1,-2 270")
    assert game.scores == (8, 0)
    assert game.goods == {"wine": (0, 1), "grain": (0, 1), "cloth": (0, 0)}
    assert after("TB15 0,-1 90", "E 0,-2 180").goods["wine"] == (0, 1)


def test_the_most_of_each_kind_scores_10_and_a_kind_that_nobody_holds_scores_nothing():
    game = after("TB15 0,-1 90", "E 0,-2 180", then=())
    assert game.breakdown["goods"] == (0, 10)
    assert sum_of(events(game, "score")[0]) == [("wine", 1, 10)]


def test_goods_add_up_and_a_player_with_fewer_scores_nothing_for_them():
    two_wines = ("TB15 0,-1 90", "TB15 0,-2 90", "H 0,-3 0")
    game = after(*two_wines, "TB15 0,-4 90", "U 1,0 0", "E 0,-5 180", then=())
    assert (game.goods["wine"], game.breakdown["goods"]) == ((2, 1), (10, 0))


def test_tied_leaders_score_10_each():
    turns = ("TB15 0,-1 90", "H 0,-2 0", "TB15 0,-3 90", "U 1,0 0", "E 0,-4 180")
    assert after(*turns, then=(), players=3).breakdown["goods"] == (0, 10, 0)
    assert after(*turns, then=()).breakdown["goods"] == (10, 10)


def test_goods_in_an_unfinished_city_go_to_nobody():
    assert after("TB15 0,-1 90; follower city N", then=()).breakdown["goods"] == (0, 0)


def test_the_builder_goes_on_an_unfinished_road_or_city_that_holds_its_owners_follower():
    assert refusal(after("U 1,0 0..."), "builder road E") == "no_own_follower"
    assert refusal(after(BUILDER_OUT[0], "U 2,0 0..."), "builder road E") == "no_own_follower"
    assert "builder road E" in options(after(*BUILDER_OUT[:2], "U 2,0 0..."))
    assert refusal(after(*FARMER_OUT, "B 0,-2 0..."), "builder field NNW") == "wrong_feature"
    closing = after(BUILDER_OUT[0], "W -1,0 0", "W 2,0 0...")
    assert refusal(closing, "builder road W") == "feature_complete"


def test_placing_the_builder_earns_no_extra_turn_and_nor_does_anothers_tile():
    assert placers(after(*BUILDER_OUT[:3], "U 3,0 0", "B 0,2 0", "B 0,3 0")) == [0, 1, 0, 1, 0, 1]


def test_extending_the_builders_feature_earns_one_more_turn_and_never_a_third():
    game = after(*BUILDER_OUT, "U 3,0 0", "U 4,0 0", "B 0,3 0", "U 5,0 0", "B 0,4 0")
    assert placers(game)[4:] == [0, 0, 1, 0, 0]
    assert [event.turn for event in events(game, "extra_turn")] == [5, 8]


def test_a_copy_remembers_whether_an_extra_turn_is_due():
    first = after(*BUILDER_OUT, "U 3,0 0...").copy()
    second = after(*BUILDER_OUT, "U 3,0 0", "U 4,0 0...").copy()
    first.play("pass")
    second.play("pass")
    assert (first.to_move, second.to_move) == (0, 1)


def test_the_extra_turn_offers_every_ordinary_choice_afresh():
    game = after(*BUILDER_OUT, "U 3,0 0; follower field NNW", "GM1 0,3 0; gold 0,2...")
    assert game.to_move == 0
    assert {"follower monastery", "follower road E", "pass"} <= set(options(game))


def test_the_builder_comes_back_with_its_feature_and_may_be_placed_again_in_the_extra_turn():
    turns = (*BUILDER_OUT[:3], "W -1,0 0", "L 3,0 0; follower city N", "G 3,-1 90; builder city N")
    game = after(*turns)
    assert (game.scores, placers(game)[4:], game.to_move) == ((5, 0), [0, 0], 1)
    assert [figure.kind for figure in game.figures] == ["follower", "builder"]


def test_a_builders_extra_turn_places_and_shares_gold_in_the_right_order():
    game = after(
        "W -1,0 0; follower road E",
        "U 0,1 0; follower road E",
        "V 1,0 0; builder road S",
        "V -1,1 180",
        "GM1 1,1 180; gold 0,1",
        "GM1 0,2 0; gold 0,1",
    )
    story = [(event.turn, event.kind, event.player) for event in game.events if event.turn >= 5]
    assert [step for step in story if step[1] != "return"] == [
        *((5, "tile", 0), (5, "nugget", 0), (5, "nugget", 0)),
        *((5, "score", 0), (5, "score", 1), (5, "take", 0), (5, "take", 1), (5, "extra_turn", 0)),
        *((6, "tile", 0), (6, "nugget", 0), (6, "nugget", 0)),
    ]
    assert (game.gold, game.board_gold, game.to_move) == ((1, 1), {(0, 1): 1, (0, 2): 1}, 1)


def test_the_pig_goes_on_a_field_that_holds_its_owners_farmer():
    assert refusal(after(FARMER_OUT[0], "B 0,-2 0..."), "pig field NNW") == "no_own_follower"
    assert refusal(after(*BUILDER_OUT[:2], "U 2,0 0..."), "pig road E") == "wrong_feature"
    assert "pig field NNW" in options(after(*FARMER_OUT, "B 0,-2 0..."))


def test_with_a_pig_each_city_is_worth_4_to_its_owner_alone_and_it_wins_no_majority():
    turns = (FARMER_OUT[0], "U 1,0 0; follower field NNW", "B 0,-2 0; pig field NNW", "B 1,-1 0")
    game = after(*turns, then=())
    assert game.scores == game.feature_at((0, -2), "NNW").awards == (4, 3)
    assert sum_of(events(game, "score")[0]) == [("cities", 1, 3), ("pig", 1, 1)]


def test_a_pig_does_nothing_for_its_owners_other_fields():
    second_farmer = ("B 0,1 0", "U 1,0 0; follower field NNW", "B 0,2 0")
    game = after(FARMER_OUT[0], *second_farmer, "B 0,-2 0; pig field NNW", then=())
    assert [event.points for event in events(game, "score")] == [4, 3]
