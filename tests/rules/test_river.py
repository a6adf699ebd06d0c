from functools import partial

from goldmines import TILES, Game
from tests.support import games
from tests.support.games import options, played_at_random, refusal

# The spring flows east.
after = partial(games.after, expansions=["river"])


def draw_order(game):
    drawn = [event.subject for event in game.events if event.kind in ("tile", "discard")]
    return ["lake" if tile == "RI2" else "river" if TILES[tile].river else "land" for tile in drawn]


def test_the_spring_is_the_start_tile_and_the_d_tile_stays_in_the_deck():
    game = Game(expansions=["river"], manual_draw=True)
    assert game.board == {(0, 0): ("RI1", 0)}
    assert (game.remaining["D"], sum(game.remaining.values())) == (4, 83)


def test_river_tiles_are_drawn_first_with_the_lake_last_of_them_also_after_a_reshuffle():
    for seed in range(10):
        game = Game(expansions=["river", "abbot"], seed=seed)
        game = played_at_random(game, seed, moves=seed).reshuffled(seed)
        assert draw_order(played_at_random(game, seed)) == ["river"] * 10 + ["lake"] + ["land"] * 72


def test_a_manual_draw_keeps_to_that_order():
    game = Game(expansions=["river"], deck=["U", "RI2", "RI7"], manual_draw=True)
    assert options(game) == ["draw RI7"]
    assert refusal(game, "draw U") == refusal(game, "draw RI2") == "river_first"


def test_each_river_tile_must_continue_the_river():
    game = after(then=["RI7"])
    assert options(game) == ["tile 1,0 0"]
    assert refusal(game, "tile 0,1 0") == "river_not_continued"


def test_a_bend_may_not_turn_the_same_way_as_a_bend_directly_before_it():
    game = after("RI10 1,0 0", then=["RI10"])
    assert options(game) == ["tile 1,1 180"]
    assert refusal(game, "tile 1,1 90") == "river_u_turn"


def test_the_ban_holds_for_bends_to_the_left_too():
    game = after("RI10 1,0 90", then=["RI10"])
    assert options(game) == ["tile 1,-1 270"]
    assert refusal(game, "tile 1,-1 0") == "river_u_turn"


def test_a_copy_remembers_the_last_bend():
    assert options(after("RI10 1,0 0", then=["RI10"]).copy()) == ["tile 1,1 180"]


def test_a_straight_in_between_lifts_the_ban():
    game = after("RI10 1,0 0", "RI7 1,1 90", then=["RI10"])
    assert options(game) == ["tile 1,2 90", "tile 1,2 180"]


def test_a_river_tile_that_cannot_continue_the_river_is_discarded():
    bends = ("RI10 1,0 0", "RI7 1,1 90", "RI10 1,2 90", "RI7 0,2 0", "RI10 -1,2 180")
    game = after(*bends, "RI7 -1,1 90", then=["RI6", "RI3", "RI2", "U"])
    assert game.discarded == ("RI6", "RI3")
    assert (game.tile, options(game)) == ("RI2", ["tile -1,0 270"])


def test_a_river_that_cannot_be_finished_loses_its_lake_and_never_ends_or_hangs_the_game():
    stuck = 0
    for seed in range(300):
        game = played_at_random(Game(expansions=["river"], seed=seed), seed, moves=24)
        if "RI2" in game.discarded:
            stuck += 1
            assert not game.is_over
            assert len(game.playout(seed)) == 2
            played_at_random(game, seed)
            assert len(game.board) - 1 + len(game.discarded) == 83
    assert stuck


def test_a_river_tile_after_the_lake_is_discarded():
    game = after("RI2 1,0 0", then=["RI7", "U"])
    assert (game.discarded, game.tile) == (("RI7",), "U")


def test_no_other_tile_may_dam_the_river():
    game = after(then=["B", "RI7"])
    assert refusal(game, "tile 1,0 0") == "edge_mismatch"
    assert (game.fits((1, 0)), game.fits((0, 1))) == (("RI7",), ())


def test_figures_go_on_river_tiles_but_not_on_the_river_which_divides_fields():
    game = after("RI6 1,0 90...")
    fields = [f"follower field {half}" for half in ("NNW", "NNE", "ESE", "SSW")]
    assert options(game) == ["follower road N", *fields, "pass"]
    assert game.feature_at((1, 0), "field NNE") != game.feature_at((1, 0), "field ESE")
    assert game.feature_at((1, 0), "field NNW") == game.feature_at((1, 0), "field SSW")
