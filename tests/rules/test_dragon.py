"""The dragon, the portals and the princess. PD1 is a volcano, and PD16 a road with a dragon."""

import pytest

from goldmines import Move
from tests.support.games import after, events, options, refusal

WITH_ALL = ["dragon", "gold", "abbot", "inns", "traders", "flier", "ferries", "mage"]
VOLCANO = "PD1 0,1 0"  # South of the start tile.


def playing(*turns, **settings):
    return after(*turns, expansions=WITH_ALL, **settings)


def walk(*cells):
    return "; ".join(f"dragon {cell}" for cell in cells)


def test_a_volcano_calls_the_dragon_at_once_from_wherever_it_was():
    assert (playing().dragon, playing().fairy) == (None, None)
    assert playing(f"{VOLCANO}...").dragon == (0, 1)
    game = playing(VOLCANO, "PD17 1,0 0...")
    assert (game.dragon, game.dragon_path) == ((1, 0), ())
    assert [event.subject for event in events(game, "dragon")] == ["volcano", "volcano"]


def test_a_volcano_takes_no_figure_but_the_fairy_may_move_and_the_abbot_be_recalled():
    game = playing("Ug 1,0 0; abbot garden", "B 0,1 0", "PD17 2,0 0...")
    assert options(game) == ["recall", "fairy abbot garden at 1,0", "pass"]
    assert refusal(game, "follower road E") == refusal(game, "pig field NNW") == "dragon_there"


def test_no_flier_lands_on_the_dragons_tile():
    game = playing("PD17 1,0 0", "FL2 1,1 90; fly follower", dice=[1])
    assert (game.phase, game.figures) == ("tile", ())


def test_the_players_take_six_steps_in_turn_after_the_figure():
    line = [f"B 0,{y} 0" for y in range(2, 9)]
    game = playing(VOLCANO, *line, "PD16 1,0 0; follower road E", players=4)
    walkers = []
    for y in range(2, 8):
        assert game.dragon_path == tuple((0, each) for each in range(1, y))
        walkers.append((game.to_move, game.turn_player))
        game.play(f"dragon 0,{y}")
    assert walkers == [(player, 0) for player in (0, 1, 2, 3, 0, 1)]
    assert (game.phase, game.dragon, game.dragon_path) == ("tile", (0, 7), ())


def test_a_step_goes_to_a_tile_beside_it_where_it_has_not_stood_and_the_walk_may_end_early():
    game = playing(VOLCANO, "B 1,1 0", "PD16 1,0 0; pass")
    assert options(game) == ["dragon 0,0", "dragon 1,1"]
    assert refusal(game, "dragon 1,0") == refusal(game, "dragon 0,2") == "not_a_step"
    assert refusal(game, "pass") == "wrong_phase"
    game.play("dragon 0,0")
    assert (options(game), refusal(game, "dragon 0,1")) == (["dragon 1,0"], "dragon_was_there")
    game.play("dragon 1,0")
    game.play("dragon 1,1")
    assert (game.phase, game.dragon) == ("tile", (1, 1))


def test_the_next_walk_may_go_back():
    game = playing(VOLCANO, f"PD16 1,0 0; pass; {walk('0,0', '1,0')}", "PD16 2,0 0; pass")
    assert options(game) == ["dragon 0,0", "dragon 2,0"]


def test_nothing_walks_while_the_dragon_is_off_the_board():
    game = playing("PD16 1,0 0; follower road E")
    assert (game.phase, game.dragon, len(game.figures)) == ("tile", None, 1)


def test_it_eats_before_the_scoring_and_what_it_eats_scores_nothing():
    game = playing(VOLCANO, "PD4 0,-1 180; follower city S; dragon 0,0")
    assert (game.scores, len(game.figures)) == ((0, 0), 1)
    game.play("dragon 0,-1")
    assert (game.scores, game.supply, game.phase) == ((0, 0), (7, 7), "tile")
    assert [(e.subject, e.player) for e in events(game, "return")] == [("follower", 1)]


@pytest.mark.parametrize(("helper", "spot"), [("builder", "road E"), ("pig", "field NNW")])
@pytest.mark.parametrize(("eaten", "left"), [("1,0", []), ("-1,0", ["follower"])])
def test_it_eats_a_builder_or_pig_and_one_left_alone_goes_too(helper, spot, eaten, left):
    turns = (f"U 1,0 0; follower {spot}", VOLCANO, f"U -1,0 0; {helper} {spot}")
    game = playing(*turns, f"PD4 0,2 180; pass; {walk('0,0', eaten)}")
    assert ([figure.kind for figure in game.figures], game.scores) == (left, (0, 0))


def test_it_eats_the_mage_and_the_witch_and_leaves_gold_and_ferries():
    game = playing(
        VOLCANO,
        "FE2 1,0 0; pass; ferry E W at 1,0",
        "GM2 0,-1 180; gold 0,0",
        "MW5 0,2 90; mage road E at 0,0",
        "MW5 0,3 90; witch road S at 1,0",
        "PD4 0,4 180; pass; dragon 0,0",
    )
    assert (game.mage, game.witch) == (None, ((1, 0), "road S"))
    game.play("dragon 1,0")
    assert (game.witch, events(game, "witch")[-1].subject) == (None, "eaten")
    assert (game.ferries, game.board_gold[0, 0]) == ({(1, 0): ("E", "W")}, 1)


def test_the_mage_may_be_put_on_the_dragons_tile_and_is_not_eaten_for_that():
    turns = ("PD17 1,0 0", "MW5 0,1 90; mage road E at 1,0")
    game = playing(*turns, f"PD4 0,-1 180; pass; {walk('0,0', '0,1')}")
    assert (game.phase, game.mage) == ("tile", ((1, 0), "road E"))


def test_the_ferry_is_moved_before_the_dragon_walks():
    game = playing(VOLCANO, "FE2 1,0 0; pass; ferry E W at 1,0", "PD16 2,0 0; pass")
    assert game.phase == "ferry"
    game.play("pass")
    assert game.phase == "dragon"


def test_a_road_passes_under_a_city_and_a_monastery_stands_inside_one():
    game = playing("PD25 1,0 90...")
    assert game.feature_at((1, 0), "road E").open_cells == ((-1, 0), (2, 0))
    assert game.feature_at((1, 0), "city N").cells == ((1, 0),)
    game = playing("G 0,-1 90; follower city N", "PD13 0,-2 180; follower monastery", then=())
    assert game.scores == (3, 2)


def through_a_portal(*turns, **settings):
    game = playing(*turns, "PD8 -1,0 0...", **settings)
    return game, [move for move in options(game) if " at " in move and "fairy" not in move]


def test_a_portal_leads_to_any_unfinished_feature_of_another_tile_that_holds_no_follower():
    game, arrivals = through_a_portal("Ug 1,0 0; follower road E")
    places = ["city N at 0,0", "field ENE at 0,0", "field ESE at 0,0"]
    places += ["field NNW at 1,0", "field ESE at 1,0"]
    followers = [f"{kind} {place}" for kind in ("follower", "big") for place in places]
    assert arrivals == [*followers, "abbot garden at 1,0"]
    for move, why in {
        "follower road E at 0,0": "occupied",
        "follower garden at 1,0": "wrong_feature",
        "builder road E at 0,0": "not_through_portal",
        "follower road S at -1,0": "wrong_tile",
        "follower road E at 7,7": "wrong_tile",
    }.items():
        assert refusal(game, move) == why
    assert "follower road S" in options(game)
    game.play("big city N at 0,0")
    assert (game.feature_at((0, 0), "city N").owners, game.turn_player) == ((1,), 0)


def test_a_portal_leads_to_nothing_complete_or_held_and_not_to_the_dragons_tile():
    game, _ = through_a_portal("W 1,0 0", VOLCANO, "B 0,2 0; follower monastery")
    assert refusal(game, "follower road E at 0,0") == "feature_complete"
    assert refusal(game, "follower field NNW at 0,1") == "dragon_there"
    assert refusal(game, "abbot monastery at 0,2") == "occupied"
    game, _ = through_a_portal(farmers=False)
    assert refusal(game, "follower field ESE at 0,0") == "no_farmers"


def test_nobody_flies_from_a_portal_and_no_other_tile_has_one():
    game, _ = through_a_portal("FL2 0,1 0")
    assert refusal(game, "fly follower") == "no_machine"
    game.play("follower field NNW at 0,1")
    assert (game.phase, game.rolls) == ("tile", ())
    assert refusal(playing("U 1,0 0..."), "follower city N at 0,0") == "wrong_tile"


def test_a_monk_from_a_portal_scores_when_the_block_is_full():
    block = [f"B {cell} 0" for cell in ("0,1", "0,2", "-1,2", "-1,1", "-1,3", "0,3", "1,3", "1,1")]
    game = playing(*block, "PD8 -1,0 180; follower monastery at 0,2", "B 1,2 0")
    assert game.scores == (9, 0)


def test_the_princess_sends_home_any_one_knight_of_her_city_in_place_of_a_figure():
    game = playing(
        "G 0,-1 90; big city N",
        "B 1,-1 0",
        "B 2,-1 0",
        "E 2,-2 270; follower city W",
        "G 1,-2 0",
        "B 0,1 0",
        "PD20 0,-2 180...",
    )
    own, other = "princess big city N at 0,-1 of 0", "princess follower city W at 2,-2 of 1"
    assert [move for move in options(game) if move.startswith("princess")] == [own, other]
    move = Move.parse(own)
    assert (move.figure, move.spot, move.cell, move.player) == ("big", "city N", (0, -1), 0)
    assert refusal(game, "princess big city N at 0,-1 of 1") == "no_such_follower"
    game.play(own)  # Her tile has completed the city.
    assert (game.scores, game.figures, game.turn_player) == ((0, 10), (), 1)


def test_she_stands_in_one_city_of_her_tile():
    turns = ("G 0,-1 90; follower city N", "B 0,1 0")
    knight = "princess follower city N at 0,-1 of 0"
    assert knight in options(playing(*turns, "PD10 0,-2 180..."))
    assert refusal(playing(*turns, "PD10 0,-2 0..."), knight) == "not_her_city"
    assert refusal(playing(*turns, "N 0,-2 180..."), knight) == "no_princess"


def test_she_takes_no_builder_but_it_leaves_with_the_knight_and_its_turn_is_still_taken():
    turns = ("G 0,-1 90; follower city N", "B 0,1 0", "G 0,-2 90; builder city N", "B 0,2 0")
    game = playing(*turns, "PD20 0,-3 180...")
    [knight] = [move for move in game.legal_moves() if move.kind == "princess"]
    game.play(knight)
    assert (game.figures, game.turn_player) == ((), 0)
