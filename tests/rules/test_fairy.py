"""The fairy, of The Princess and the Dragon."""

from tests.support.games import after, events, options, refusal, sum_of

WITH_ALL = ["dragon", "abbot", "inns", "traders", "crops", "mage"]
# She joins player 0's follower on the start tile's road, and then player 1 is to place.
ON_THE_ROAD = ("U 1,0 0; follower road E", "B 0,1 0", "B 0,2 0; fairy follower road E at 1,0")


def enchanted(*turns, expansions=WITH_ALL, **settings):
    return after(*turns, expansions=expansions, **settings)


def test_in_place_of_a_figure_she_joins_one_of_ones_own_followers_anywhere():
    turns = ("U 1,0 0; big road E", "B 0,1 0; follower monastery", "U 2,0 0; builder road E")
    game = enchanted(*turns, "B 0,2 0", "B 0,3 0...")
    assert [move for move in options(game) if "fairy" in move] == ["fairy big road E at 1,0"]
    assert refusal(game, "fairy follower monastery at 0,1") == "no_such_follower"
    game.play("fairy big road W at 1,0")
    assert (game.fairy, game.fairy_follower, game.turn_player) == ((1, 0), game.figures[0], 1)
    assert (str(game.moves[-1]), game.moves[-1].figure) == ("fairy big road E at 1,0", "big")
    assert [(e.subject, e.spot) for e in events(game, "fairy")] == [("big", ((1, 0), "road E"))]


def test_she_does_not_join_the_one_she_is_with_nor_a_game_without_the_dragon():
    move = "fairy follower road E at 1,0"
    assert refusal(enchanted(*ON_THE_ROAD, "B 0,3 0", "B 0,4 0..."), move) == "fairy_with_it"
    assert refusal(enchanted(*ON_THE_ROAD[:2], "B 0,2 0...", expansions=[]), move) == "no_fairy"


def test_she_brings_1_at_the_start_of_each_of_her_players_turns():
    assert enchanted(*ON_THE_ROAD).scores == (0, 0)
    game = enchanted(*ON_THE_ROAD, "B 0,3 0")
    [point] = events(game, "score")
    assert (game.scores, game.breakdown["fairy"], game.turn) == ((1, 0), (1, 0), 5)
    assert (point.subject, point.turn, sum_of(point)) == ("fairy", 5, [("fairy", 1, 1)])


def test_a_discard_brings_no_second_point_and_the_end_no_first():
    game = enchanted("E 0,-1 180", "B 0,-2 0", *ON_THE_ROAD, "B 0,3 0", then=["C", "U"])
    assert (game.discarded, game.scores) == (("C",), (1, 0))
    assert enchanted(*ON_THE_ROAD, "B 0,3 0", then=()).breakdown["fairy"] == (3, 0)


def test_she_brings_nothing_at_the_start_of_an_extra_turn():
    turns = ("B 0,3 0", "U 2,0 0; builder road E", "B 0,4 0", "U 3,0 0")
    game = enchanted(*ON_THE_ROAD, *turns)
    assert (game.turn_player, game.scores) == (0, (2, 0))


def test_she_brings_3_when_the_feature_scores_whatever_the_witch_does():
    turns = ("MW5 0,3 90; witch road E at 0,0", "W -1,0 0", "W 2,0 0")
    game = enchanted(*ON_THE_ROAD, *turns)
    assert (game.breakdown["road"], game.breakdown["fairy"]) == ((2, 0), (1 + 3, 0))


def test_she_brings_3_without_the_majority_and_to_a_follower_joined_at_the_last_moment():
    game = enchanted(
        "G 0,-1 90; follower city N",
        "B 1,-1 0",
        "B 2,-1 0",
        "E 1,-2 270; big city W",
        "N 0,-2 180; fairy follower city N at 0,-1",
    )
    assert (game.scores, game.fairy, game.fairy_follower) == ((3, 8), (0, -1), None)


def test_she_brings_3_at_the_end_to_a_farmer_too_and_stays():
    turns = ("B 0,1 0; follower field NNW", "B 0,2 0", "B 0,3 0; fairy follower field NNW at 0,1")
    assert enchanted(*turns).projected_scores == (3, 0)
    game = enchanted(*turns, then=())
    assert (game.scores, game.fairy_follower) == ((3, 0), game.figures[0])


def test_a_recall_brings_no_3():
    turns = ("B 0,1 0; abbot monastery", "U 1,0 0", "U 2,0 0; fairy abbot monastery at 0,1")
    game = enchanted(*turns, "U 3,0 0", "U 4,0 0; recall")
    assert (game.breakdown["fairy"], game.fairy, game.fairy_follower) == ((1, 0), (0, 1), None)


def test_she_keeps_the_dragon_off_her_tile_also_with_nobody():
    for road in (("B 0,3 0", "B 0,4 0"), ("W -1,0 0", "W 2,0 0")):
        game = enchanted(*ON_THE_ROAD, *road, "PD1 1,1 0", "PD4 1,2 180; pass")
        assert (game.fairy, game.fairy_follower is None) == ((1, 0), road[0].startswith("W"))
        assert options(game) == ["dragon 0,1", "dragon 1,2"]
        assert refusal(game, "dragon 1,0") == "fairy_there"


def test_she_does_not_stop_the_princess_or_a_crop_circle():
    turns = ("G 0,-1 90; follower city N", "B 0,1 0", "B 0,2 0; fairy follower city N at 0,-1")
    for sending_home in (
        "PD20 0,-2 180; princess follower city N at 0,-1 of 0",
        "CC5 0,3 90; pass; crop remove; remove follower city N at 0,-1",
    ):
        game = enchanted(*turns, sending_home)
        assert (game.figures, game.scores) == ((), (0, 0))
        assert (game.fairy, game.fairy_follower) == ((0, -1), None)


def test_she_does_not_move_between_alike_followers_and_hers_is_the_last_taken():
    doubled = (*ON_THE_ROAD, "CC1 -1,0 0; pass; crop add; follower road E at 1,0")
    assert not any("fairy" in move for move in options(enchanted(*doubled, "B 0,3 0...")))
    removal = "pass; crop remove; remove follower road E at 1,0"
    game = enchanted(*doubled, f"CC1 0,3 0; {removal}")
    assert (game.fairy_follower,) == game.figures
    game = enchanted(*doubled, f"CC1 0,3 0; {removal}", f"CC1 1,3 0; {removal}")
    assert (game.fairy, game.fairy_follower) == ((1, 0), None)


def test_a_follower_that_comes_to_the_same_segment_later_is_not_hers():
    gone = "CC1 0,3 0; pass; crop remove; remove follower road E at 1,0"
    game = enchanted(*ON_THE_ROAD, gone, "PD8 -1,0 0; follower road E at 1,0", "B 1,1 0")
    assert (len(game.figures), game.fairy_follower, game.scores) == (1, None, (0, 0))
