import pytest

from goldmines import Game, gold_points
from tests.support.games import after, events, options, reference_games, refusal, sum_of

RED, BLUE = 0, 1
# Red's road and Blue's city both cross the start tile, and an L at 1,0 completes both.
ROAD_AND_CITY = (
    "W -1,0 0; follower road E",
    "GM2 0,-1 180; gold 0,0; follower city S",
    "N 1,-1 270",
)
# One tile short of a road that Red and Blue share, with three nuggets on it.
SHARED_ROAD = (
    "W -1,0 0; follower road E",
    "U 0,1 0; follower road E",
    "GM1 1,0 90; gold 0,0",
    "GM2 0,-1 180; gold 0,0",
    "V 1,1 90",
)


def takers(game):
    return [event.player for event in events(game, "take")]


def test_blue_places_a_gold_tile_and_puts_a_nugget_on_it_and_one_on_a_neighbour():
    game = after("U -1,0 0", "GM8 1,0 0...")
    assert (game.phase, game.to_move, game.board_gold) == ("gold", BLUE, {(1, 0): 1})
    game.play("gold 0,0")
    assert (game.phase, game.board_gold) == ("figure", {(0, 0): 1, (1, 0): 1})


def test_red_completes_a_city_with_three_nuggets_on_its_tiles_and_takes_all_three():
    game = after("GM7 0,-1 90; gold 0,0; follower city N", "GM8 1,0 0; gold 0,0", "E 0,-2 180")
    assert (game.gold, game.board_gold) == ((3, 0), {(1, 0): 1})


def test_red_completes_a_road_shared_with_blue_and_they_take_its_three_nuggets_in_turn():
    game = after(*SHARED_ROAD, "B 0,2 0", "V -1,1 180")
    assert takers(game) == [RED, BLUE, RED]
    assert (game.scores, game.gold) == ((6, 6), (2, 1))


def test_closing_a_shared_feature_earns_no_more_than_the_first_pick():
    game = after(*SHARED_ROAD, "V -1,1 180")
    assert takers(game) == [BLUE, RED, BLUE]


def test_a_pick_among_tiles_with_the_same_claimants_is_made_unasked_by_x_and_then_y():
    game = after(*SHARED_ROAD, "V -1,1 180")
    assert [event.cells for event in events(game, "take")] == [((0, 0),), ((0, 0),), ((1, 0),)]
    assert not [move for move in game.moves if move.kind == "take"]


def test_an_unasked_pick_owes_nothing_to_the_order_in_which_the_tiles_were_laid():
    west = after("GM8 -1,0 0; gold 0,0; follower road E", "A 1,0 90", "A -2,0 270")
    north = after("GM7 0,-1 90; gold 0,0; follower city N", "E 0,-2 180")
    assert [event.cells for event in events(west, "take")] == [((-1, 0),), ((0, 0),)]
    assert [event.cells for event in events(north, "take")] == [((0, -1),), ((0, 0),)]


def test_the_deck_gains_eight_gold_tiles():
    remaining = Game(manual_draw=True).remaining
    assert sum(remaining.values()) == 79
    assert [remaining[f"GM{number}"] for number in range(1, 9)] == [1] * 8


def test_the_second_nugget_is_compulsory_and_goes_on_any_placed_neighbour_diagonals_included():
    game = after("U -1,0 0", "B 0,1 0", "E 0,-1 180", "GM8 1,0 0...")
    assert options(game) == ["gold 0,-1", "gold 0,0", "gold 0,1"]
    assert refusal(game, "pass") == "wrong_phase"
    for cell in ("1,0", "-1,0", "2,0"):
        assert refusal(game, f"gold {cell}") == "not_a_neighbour"


def test_nuggets_stack():
    assert after("GM8 1,0 0; gold 0,0", "GM5 -1,0 0; gold 0,0").board_gold[0, 0] == 2


def test_a_discarded_gold_tile_brings_no_nuggets():
    game = after("A 1,0 90", "A -1,0 270", then=["GM8", "U"])
    assert (game.discarded, game.board_gold) == (("GM8",), {})


def test_a_nugget_belongs_to_its_tile_and_goes_to_whichever_feature_is_completed_first():
    game = after("GM8 1,0 0; gold 0,0; follower road E", "E 0,-1 180; follower city S")
    assert game.gold == (0, 1)


def test_a_monastery_claims_the_nine_tiles_of_its_block():
    ring = ("GM8 1,0 0; gold 0,0", "GM8 2,0 0; gold 1,0", "U 1,1 90", "U 1,2 90")
    rest = ("U -1,0 0", "B -1,1 0", "B -1,2 0", "B 0,2 0")
    game = after("B 0,1 0; follower monastery", *ring, *rest)
    assert (game.gold, game.board_gold) == ((3, 0), {(2, 0): 1})


def test_a_feature_with_no_follower_leaves_the_gold_where_it_lies():
    game = after("GM8 1,0 0; gold 0,0", "E 0,-1 180")
    assert (game.gold, game.board_gold) == ((0, 0), {(0, 0): 1, (1, 0): 1})


def test_gold_laid_this_turn_goes_with_a_feature_that_this_turn_completes():
    game = after("N 0,1 180", "N 1,1 270", "N 0,2 90", "GM2 1,2 0; gold 0,1; follower city N")
    assert game.gold == (0, 2)


def test_a_player_may_take_any_nugget_they_claim_even_if_that_leaves_another_with_none():
    game = after(*ROAD_AND_CITY, "L 1,0 0")
    assert (game.phase, game.to_move, options(game)) == ("take", BLUE, ["take 0,-1", "take 0,0"])
    assert game.scores == (3, 8)
    generous = game.copy()
    generous.play("take 0,-1")
    game.play("take 0,0")
    assert (generous.gold, game.gold) == ((1, 1), (0, 2))


def test_a_player_chooses_between_nuggets_that_different_rivals_claim():
    monks = [f"B {x},2 0; follower monastery" for x in (0, -1, 1)]
    around = [f"B {x},{y} 0" for y in (1, 3) for x in (-1, 1)]
    around += [f"B {x},{y} 0" for y in (1, 2, 3) for x in (-2, 2)]
    mines = ("GM1 -1,0 270; gold -1,1", "GM1 1,0 180; gold 1,1")
    game = after("B 0,1 0", *monks, *around, *mines, "B 0,3 0", players=3)
    assert (game.to_move, options(game)) == (BLUE, ["take -1,1", "take 1,1"])
    other = game.copy()
    game.play("take -1,1")
    other.play("take 1,1")
    assert (game.gold, other.gold) == ((1, 1, 0), (0, 1, 1))


def test_a_pick_can_fall_to_a_player_whose_turn_it_is_not():
    game = after(*ROAD_AND_CITY, "GM1 0,1 0; gold 0,0", "L 1,0 0")
    assert (game.turn_player, game.to_move, game.gold) == (RED, BLUE, (1, 0))
    assert refusal(game, "take 0,1") == "no_claim"
    game.play("take 0,0")
    assert (game.phase, game.to_move, game.gold) == ("tile", BLUE, (1, 2))


def test_players_with_no_claim_are_skipped():
    game = after(*SHARED_ROAD, "V -1,1 180", players=3)
    assert events(game, "tile")[-1].player == 2
    assert takers(game) == [RED, BLUE, RED]


def test_farmers_and_unfinished_features_get_no_gold_and_what_is_left_leaves_the_game():
    game = after("GM8 1,0 0; gold 0,0; follower road E", "U -1,0 0; follower field NNW", then=())
    assert (game.gold, game.board_gold, game.breakdown["gold"]) == ((0, 0), {}, (0, 0))
    assert [sum_of(event) for event in events(game, "leftover")] == [[("nuggets", 1, 0)]] * 2


@pytest.mark.parametrize(("held", "each"), [((1, 3), 1), ((4, 6), 2), ((7, 9), 3), ((10, 40), 4)])
def test_the_gold_table(held, each):
    for nuggets in range(held[0], held[1] + 1):
        assert gold_points(nuggets) == nuggets * each


def test_nuggets_held_score_after_final_scoring_and_count_in_the_projection():
    turns = ("GM8 1,0 0; gold 0,0; follower road E", "GM8 -1,0 0; gold 0,0", "A 2,0 90")
    game = after(*turns, "A -2,0 270")
    assert (game.scores, game.gold, game.projected_scores) == ((5, 0), (4, 0), (13, 0))
    last = after(*turns, "A -2,0 270", then=()).events[-1]
    assert (last.subject, last.points, sum_of(last)) == ("gold", 8, [("nuggets", 4, 2)])


def test_the_crossings_do_not_join_and_a_road_runs_past_a_gold_monastery():
    game = after("GM8 1,0 0; gold 0,0", "GM7 0,-1 90; gold 0,0", "GM1 -1,0 0; gold 0,0")
    assert game.feature_at((1, 0), "road N").cells == ((1, 0),)
    assert game.feature_at((0, -1), "road E").open_cells == ((-1, -1), (1, -1))
    assert game.feature_at((0, 0), "road E").open_cells == ((-1, 1), (2, 0))


def test_the_players_choose_contested_gold_in_a_reference_game(reference):
    record = reference_games(reference, "gold")[0]
    game = Game(players=record["players"], deck=record["deck"])
    for turn in record["turns"][:35]:
        for move in turn["moves"]:
            game.play(move)

    def holdings(game):
        if game.phase != "take":
            return {game.gold}
        found = set()
        for move in game.legal_moves():
            branch = game.copy()
            branch.play(move)
            found |= holdings(branch)
        return found

    assert (record["id"], game.turn, game.turn_player) == ("gold-001", 35, 2)
    assert (game.phase, game.to_move, options(game)) == ("take", 3, ["take 5,4", "take 6,4"])
    assert holdings(game) == {(3, 6, 0, 3), (3, 7, 0, 2)}
