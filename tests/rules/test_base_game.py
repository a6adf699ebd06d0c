from goldmines import EXPANSIONS, TILES, Game
from tests.support.games import after, events, options, refusal, sum_of

# The start tile's road, bent round to the south, with a follower of each player on it.
SHARED_ROAD = ("W -1,0 0; follower road E", "U 0,1 0; follower road E", "V 1,0 0", "V 1,1 90")
AROUND_0_1 = ("U 1,0 0", "U -1,0 0", "B 1,1 0", "B -1,1 0", "B 1,2 0", "B -1,2 0", "B 0,2 0")


def test_the_game_starts_with_a_d_tile_71_to_draw_and_seven_followers_each():
    game = Game(players=6, expansions=[], manual_draw=True)
    assert game.board == {(0, 0): ("D", 0)}
    assert (sum(game.remaining.values()), game.remaining["D"]) == (71, 3)
    assert game.supply == (7,) * 6


def test_players_take_turns_in_seating_order():
    game = after("U 1,0 0", "U 2,0 0", "U 3,0 0", "U 4,0 0", players=3)
    assert [event.player for event in events(game, "tile")] == [0, 1, 2, 0]
    assert (game.turn, game.turn_player) == (5, 1)


def test_a_tile_must_touch_a_placed_tile_along_a_side():
    game = after(then=["B"])
    assert refusal(game, "tile 1,1 0") == "not_adjacent"
    assert refusal(game, "tile 0,0 0") == "cell_taken"


def test_every_side_that_a_tile_touches_must_match():
    game = after("B 0,1 0", "V 1,0 0", then=["U"])
    assert refusal(game, "tile 1,1 0") == "edge_mismatch"
    assert "tile 1,1 90" in options(game)


def test_a_tile_that_fits_nowhere_is_discarded_in_plain_sight_and_the_player_draws_again():
    game = Game(deck=["E", "C", "U"])
    game.play("tile 0,-1 180")
    game.play("pass")
    assert (game.discarded, game.tile, game.to_move, game.turn) == (("C",), "U", 1, 2)
    assert [(e.subject, e.player, e.turn) for e in events(game, "discard")] == [("C", 1, 2)]


def test_a_tile_that_fits_in_just_one_rotation_is_not_discarded():
    game = after("E 0,-1 180", then=["R"])
    assert game.discarded == ()
    assert "tile 0,1 180" in options(game)


def test_a_discarded_last_tile_ends_the_game():
    game = after("E 0,-1 180; follower field NNW", then=["C"])
    assert (game.is_over, game.discarded, game.turn, game.scores) == (True, ("C",), 1, (3, 0))


def test_an_empty_deck_is_a_finished_game():
    game = Game(deck=[])
    assert (game.is_over, game.scores, game.winners, game.tile) == (True, (0, 0), (0, 1), None)
    assert game.legal_moves() == []
    assert refusal(game, "pass") == "game_over"


def test_enclosing_an_empty_cell_is_legal():
    game = after(*AROUND_0_1, then=["U", "B", "V"])
    assert (0, 1) in game.open_cells
    assert game.fits((0, 1)) == ("B",)


def test_a_follower_goes_only_on_a_feature_that_holds_none_once_the_tile_is_joined_up():
    game = after("U 1,0 0; follower road E", "U -1,0 0...")
    assert refusal(game, "follower road E") == "occupied"
    assert options(game) == ["follower field NNW", "follower field ESE", "pass"]


def test_a_field_is_occupied_even_when_only_another_part_of_the_tile_links_it():
    game = after("U 1,0 0; follower field NNW", "A 2,0 90", "U -1,0 0...")
    assert "follower field ESE" not in options(game)


def test_every_feature_of_every_tile_takes_a_follower_even_a_sliver_of_field():
    for tile in TILES.values():
        expansions = [name for name in EXPANSIONS if name != "river" or tile.river]
        game = Game(expansions=expansions, deck=[tile.id, "U"])
        while game.phase != "figure":
            game.play(game.legal_moves()[0])
        rotation = game.moves[0].rotation
        spots = {part.rotated(rotation).spot for part in tile.segments if part.kind != "garden"}
        offered = {m.spot for m in game.legal_moves() if m.kind == "follower" and not m.cell}
        assert offered == (set() if "volcano" in tile.marks else spots)


def test_a_follower_may_go_on_a_feature_that_its_tile_completes_and_comes_back():
    game = after("E 0,-1 180; follower city S")
    assert (game.scores, game.supply, game.figures) == ((4, 0), (7, 7), ())


def test_a_follower_that_comes_back_this_turn_cannot_be_placed_this_turn():
    monks = [f"B 0,{y} 0" + "; follower monastery" * (y % 2) for y in range(1, 13)]
    game = after(*monks, "G 0,-1 90; follower city N", "U 1,0 0", "H 0,-2 0...")
    assert refusal(game, "follower city N") == "no_figure"
    assert options(game) == ["pass"]
    game.play("pass")
    assert game.supply[0] == 1


def test_a_completed_road_scores_1_a_tile():
    assert after("W -1,0 0; follower road E", "U 1,0 0", "A 2,0 90").scores == (4, 0)


def test_a_road_that_closes_into_a_loop_is_complete():
    game = after("V 0,1 270; follower road E", "V 1,1 0", "V 1,2 90", "V 0,2 180")
    assert (game.scores, game.supply) == ((4, 0), (7, 7))


def test_a_completed_city_scores_2_a_tile_and_2_a_pennant():
    game = after("F 0,-1 90; follower city N", "E 0,-2 180")
    assert game.scores == (8, 0)
    assert sum_of(events(game, "score")[0]) == [("tiles", 3, 2), ("pennants", 1, 2)]


def test_every_pennant_of_a_city_counts():
    assert after("F 0,-1 90; follower city N", "F 0,-2 90", "E 0,-3 180").scores == (12, 0)


def test_a_monastery_scores_9_once_all_eight_neighbours_lie():
    assert after("B 0,1 0; follower monastery", *AROUND_0_1[:-1]).scores == (0, 0)
    assert after("B 0,1 0; follower monastery", *AROUND_0_1).scores == (9, 0)


def test_a_monastery_laid_into_a_hole_scores_at_once():
    game = after(*AROUND_0_1, "B 0,1 0; follower monastery")
    assert (game.scores, game.supply) == ((0, 9), (7, 7))


def test_tied_players_each_score_in_full():
    assert after(*SHARED_ROAD, "V -1,1 180").scores == (6, 6)


def test_whoever_has_the_most_followers_scores_alone_and_all_followers_come_back():
    game = after(
        "A -1,0 270; follower road E",
        "U 0,1 0; follower road E",
        "A 0,2 90; follower road W",
        *("V 1,0 0", "V 1,1 90", "V -1,1 270", "V -1,2 180"),
    )
    assert (game.scores, game.supply) == ((8, 0), (7, 7))


def test_a_tile_that_holds_two_parts_of_one_feature_counts_once():
    game = after("I 0,1 180; follower city E", "N 1,1 270", "N 1,2 0", "N 0,2 90")
    assert game.scores == (8, 0)


def test_a_feature_closed_from_several_sides_at_once_is_scored_once():
    game = after("N 0,1 180; follower city E", "N 1,1 270", "N 1,2 0", "I 0,2 90")
    assert [event.points for event in events(game, "score")] == [8]


def test_at_the_end_unfinished_features_score_1_a_tile_a_pennant_and_a_neighbour():
    turns = (
        "F 0,-1 90; follower city N",
        "U 1,0 0; follower road E",
        "B 0,1 0; follower monastery",
    )
    game = after(*turns, then=())
    assert game.breakdown["city"] == (3, 0)
    assert game.breakdown["road"] == (0, 2)
    assert game.breakdown["monastery"] == (3, 0)
    assert game.winners == (0,)


def test_at_the_end_a_feature_scores_once_however_many_followers_it_holds():
    assert after(*SHARED_ROAD, then=()).scores == (5, 5)


def test_a_field_scores_3_for_each_completed_city_that_it_borders():
    game = after("H 0,-1 0; follower field ENE", "H 0,-2 0", then=())
    assert game.scores == (6, 0)


def test_a_field_scores_nothing_for_a_city_that_lacks_one_tile():
    assert after("U 1,0 0; follower field NNW", then=()).scores == (0, 0)


def test_a_city_counts_once_for_a_field_and_may_count_for_several_fields():
    game = after(
        "G 0,-1 90; follower field ENE", "E 0,-2 180", "U 1,0 0; follower field NNW", then=()
    )
    assert [(event.points, event.subject) for event in events(game, "score")] == [(3, "field")] * 2
    game = after("E 0,-1 180; follower field NNW", "U 1,0 0", "B 1,-1 0", then=())
    assert game.scores == (3, 0)


def test_farmers_stay_even_in_a_field_that_is_walled_in():
    game = after("V 0,1 270; follower field ESE", "V 1,1 0", "V 1,2 90", "V 0,2 180")
    assert game.supply == (6, 7)
    assert not game.feature_at((0, 1), "field ESE").complete


def test_house_rules_are_off_unless_chosen():
    assert (Game().farmers, Game().tiny_city) == (True, 4)


def test_without_farmers_no_follower_goes_on_a_field():
    game = after("U 1,0 0...", farmers=False, expansions=["inns"])
    assert options(game) == ["follower road E", "big road E", "pass"]
    assert refusal(game, "follower field NNW") == "no_farmers"


def test_with_the_tiny_city_rule_a_completed_two_tile_city_scores_2():
    assert after("E 0,-1 180; follower city S", tiny_city=2).scores == (2, 0)
    assert after("G 0,-1 90; follower city S", "E 0,-2 180", tiny_city=2).scores == (6, 0)
    assert after("G 0,-1 90; follower city S", tiny_city=2, then=()).scores == (2, 0)
