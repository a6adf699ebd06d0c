from functools import partial

from goldmines import Game
from tests.support import games
from tests.support.games import events, options, refusal, sum_of

after = partial(games.after, expansions=["abbot", "gold"])

GARDEN = "Ug 0,1 0; abbot garden"
AROUND_IT = ("U -1,0 0", "U 1,1 0", "U -1,1 0", "B 1,2 0", "B -1,2 0", "B 0,2 0")


def test_one_switch_brings_the_abbot_and_swaps_gardens_in_for_tiles_of_the_sets_in_play():
    for others in ([], ["river", "inns", "traders"]):
        plain = Game(expansions=others, manual_draw=True).remaining
        game = Game(expansions=[*others, "abbot"], manual_draw=True)
        assert sum(game.remaining.values()) == sum(plain.values())
        assert (game.remaining["Ug"], game.remaining["U"]) == (1, 7)
        assert ("IC3g" in game.remaining, "IC3" in game.remaining) == (bool(others), False)
        assert game.reserve["abbot"] == (1, 1)


def test_the_abbot_goes_on_a_monastery_or_a_garden_and_nowhere_else():
    assert "abbot monastery" in options(after("B 0,1 0..."))
    game = after("Ug 0,1 0...")
    assert [move for move in options(game) if "abbot" in move] == ["abbot garden"]
    assert refusal(game, "abbot road E") == "wrong_feature"


def test_nothing_else_goes_on_a_garden():
    game = after("Ug 0,1 0...", expansions=["abbot", "inns", "traders"])
    for figure in ("follower", "big", "builder", "pig"):
        assert refusal(game, f"{figure} garden") == "wrong_feature"


def test_each_player_has_one_abbot():
    assert refusal(after(GARDEN, "U 1,0 0", "B 0,2 0..."), "abbot monastery") == "no_figure"


def test_a_garden_scores_like_a_monastery():
    game = after(GARDEN, *AROUND_IT, "U 1,0 0")
    assert (game.breakdown["monastery"], game.reserve["abbot"]) == ((9, 0), (1, 1))
    assert after(GARDEN, "U 1,0 0", then=()).breakdown["monastery"] == (3, 0)


def test_instead_of_placing_a_figure_a_player_may_recall_the_abbot_and_score_at_once():
    game = after(GARDEN, "U 1,0 0", "U -1,0 0; recall", "B 0,2 0")
    assert (game.scores, game.figures, game.reserve["abbot"]) == ((4, 0), (), (1, 1))
    (score,) = events(game, "score")
    assert (sum_of(score), len(score.cells)) == ([("tiles", 4, 1)], 4)


def test_what_the_tile_completes_is_scored_after_a_recall_too():
    game = after(GARDEN, "G 0,-1 90; follower city N", "E 0,-2 180; recall")
    assert (game.scores, game.figures) == ((2, 6), ())


def test_a_recalled_abbots_garden_scores_no_more():
    game = after(GARDEN, "U 1,0 0", "U -1,0 0; recall", *AROUND_IT[1:], then=())
    assert game.scores == (4, 0)


def test_only_a_player_whose_abbot_is_out_can_recall():
    assert refusal(after(GARDEN, "U 1,0 0..."), "recall") == "no_abbot_out"
    assert refusal(after("U 1,0 0...", expansions=[]), "recall") == "no_abbot_out"


def test_a_recall_is_not_offered_when_the_tile_just_placed_completes_the_abbots_feature():
    game = after(GARDEN, *AROUND_IT, "B 0,3 0", "U 1,0 0...")
    assert "recall" not in options(game)
    assert refusal(game, "recall") == "feature_complete"


def test_a_garden_claims_the_gold_of_its_block():
    game = after(GARDEN, "GM1 1,0 180; gold 0,1", *AROUND_IT)
    assert (game.gold, game.board_gold) == ((2, 0), {})


def test_a_recalled_abbot_takes_no_gold():
    game = after(GARDEN, "GM1 1,0 180; gold 0,1", "U -1,0 0; recall")
    assert (game.scores, game.gold, game.board_gold) == ((4, 0), (0, 0), {(0, 1): 1, (1, 0): 1})
