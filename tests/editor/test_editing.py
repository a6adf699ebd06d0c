"""The editor's sketches: what each edit makes of one, and what the engine says of it."""

import random
from collections import Counter

import pytest

from goldmines import EXPANSIONS, TILES, Game
from goldmines._page_files import texts
from goldmines._tables.editing.shown import edited
from goldmines._tables.errors import Refusal
from tests.support.games import random_positions
from tests.support.positions import EXAMPLES, FAULTS
from tests.support.slow import IS_SLOW_RUN


def sketch(*edits, expansions="gold", start=None):
    text = start or f"players 2; expansions {expansions}; tiles D 0,0 0; bag rest; phase draw"
    shown = edited(text)
    for edit in edits:
        shown = edited(shown["text"], edit)
    return shown


def game_of(*edits, **start):
    shown = sketch(*edits, **start)
    assert shown["fault"] is None, shown["fault"]
    return Game.from_position(shown["position"], seed=0)


def fault_in(shown):
    return shown["fault"]["params"]["fault"].removeprefix("position_"), shown["fault"]["cells"]


def games_positions():
    for seed in range(12 if IS_SLOW_RUN else 1):
        game = Game(2 + seed % 5, expansions=EXPANSIONS, seed=seed)
        for number, _ in enumerate(random_positions(game, seed)):
            if number % (7 if IS_SLOW_RUN else 151) == 0:
                yield game.position()


def test_a_position_of_any_expansion_survives_being_opened_and_turned_all_round():
    for text in [*EXAMPLES, *games_positions()]:
        shown = edited(text)
        position = Game.from_position(text).position()
        assert (shown["position"], shown["clashes"]) == (position, [])
        x, y = [(0, 0), *(thing[1] for thing in shown["pieces"])][-1]
        assert sketch(*[f"turn {x},{y}"] * 4, start=text)["position"] == position


def test_a_games_board_is_rebuilt_in_any_order():
    game = Game(3, seed=4)
    next(each for each in random_positions(game, 4) if each.turn == 25 and each.phase == "tile")
    tiles = [f"lay {tile} {x},{y} {turned}" for (x, y), (tile, turned) in game.board.items()]
    random.Random(0).shuffle(tiles)
    built = game_of(
        "lift 0,0",
        "players 3",
        *tiles,
        *(
            f"stand follower {f.spot} at {f.cell[0]},{f.cell[1]} of {f.player}"
            for f in game.figures
        ),
        *(f"nuggets +1 at {x},{y}" for x, y in Counter(game.board_gold).elements()),
        *(f"count scores {points} of {player}" for player, points in enumerate(game.scores)),
        *(f"count gold {nuggets} of {player}" for player, nuggets in enumerate(game.gold)),
        f"player {game.to_move}",
        f"hand {game.tile}",
    )
    assert game.figures and game.board_gold
    assert built.position() == game.position()


@pytest.mark.parametrize(
    ("edits", "code", "cells"),
    [
        (["lay U 3,0 0"], "not_connected", [(3, 0)]),
        (["lay U 1,0 90"], "edge_mismatch", [(1, 0)]),
        (["lift 0,0"], "no_start_tile", [(0, 0)]),
        (["lay C 0,-1 0", "lay C 0,-2 0"], "too_many_copies", [(0, -1), (0, -2)]),
        (["stand follower city N at 0,0 of 0", "lay E 0,-1 180"], "feature_complete", [(0, 0)]),
        (["nuggets +1 at 0,0"], "too_many_nuggets", [(0, 0)]),
        (["lay GM8 1,0 0", "rules expansions"], "needs_expansion", [(1, 0)]),
        (["lay E 0,-1 180", "hand C"], "fits_nowhere", []),
        (["empty"], "empty_bag", []),
    ],
)
def test_what_is_impossible_is_named_with_its_place(edits, code, cells):
    shown = sketch(*edits)
    assert (fault_in(shown), shown["position"]) == ((code, cells), None)


def test_every_side_that_clashes_is_marked_even_among_tiles_that_lie_apart():
    shown = sketch("lay U 1,0 90", "lay B 0,-1 0", "lay C 5,5 0", "lay B 5,6 0", "lay B 0,1 0")
    assert sorted(shown["clashes"]) == [((0, -1), (0, 0)), ((0, 0), (1, 0)), ((5, 5), (5, 6))]


def test_the_ways_to_fill_each_cell_are_the_engines_moves():
    game = Game(2, seed=2, manual_draw=True)
    next(each for each in random_positions(game, 2) if each.turn == 15 and each.is_chance)
    shown = edited(game.position())
    for place, tile in enumerate(shown["tiles"]):
        if tile["in_bag"]:
            drawn = game.copy()
            drawn.play(f"draw {tile['id']}")
            assert {(move.cell, move.rotation) for move in drawn.legal_moves()} == {
                (cell, 90 * turn)
                for cell, turns in shown["openings"]
                for turn in range(4)
                if turns[place] >> turn & 1
            }


def test_what_is_on_a_tile_turns_with_it_and_leaves_with_it():
    laid = ("lay FE2 1,0 0", "stand follower road W at 1,0 of 1", "move fairy 1,0")
    start = sketch(*laid, "put mage road E at 0,0", expansions="ferries mage dragon")["text"]
    before, turned = game_of(start=start), sketch("turn 1,0", "turn 0,0", start=start)
    assert before.fairy_follower == before.figures[0]
    assert turned["figures"] == [turned["extras"]["fairy_follower"]]
    assert turned["figures"] == [["follower", 1, (1, 0), "road N"]]
    assert ["mage", (0, 0), "road N", 1] in turned["pieces"]
    berths = [game_of(*["move ferry 1,0"] * taps, start=start).ferries[1, 0] for taps in range(4)]
    assert len(set(berths)) == 3 and berths[0] == berths[3]
    lifted = game_of("lift 1,0", start=start)
    assert (lifted.figures, lifted.fairy, lifted.ferries) == ((), None, {})


def test_a_second_figure_replaces_the_first_unless_the_rules_let_them_share_a_tile():
    both = ("stand follower city N at 0,0 of 0", "stand follower road W at 0,0 of 1")
    assert [figure.spot for figure in game_of(*both).figures] == ["road E"]
    assert len(game_of(*both, expansions="flier").figures) == 2
    assert game_of(*both, "withdraw follower road E at 0,0 of 1").figures == ()


def test_the_bag_follows_the_board_and_keeps_what_was_taken_out():
    assert sum(game_of("lay U 1,0 0", "hand V").remaining.values()) == 77
    assert game_of("bag -1 U", "lay U 1,0 0", "bag +1 V").remaining["U"] == 6
    ending = ("empty", "bag +1 E", "bag +1 E", "bag +1 X", "bag +1 X")
    assert game_of(*ending, "lay U 1,0 0", "hand E").remaining == {"E": 1, "X": 1}
    assert game_of(*ending, "fill").remaining == game_of().remaining
    own_deck = "players 2; tiles D 0,0 0; bag C*3 U; phase draw"
    assert game_of("lay C 0,-1 0", start=own_deck).remaining == {"C": 2, "U": 1}


def test_fewer_players_and_fewer_expansions_take_their_things_along():
    start = (
        "players 3; expansions gold robbers messengers; tiles D 0,0 0; scores 9 4 2; player 2;"
        " markers 6 3 / 4 0 / 1 1; robbers home 3 4; figures follower city N at 0,0 of 2;"
        " messages road; bag rest; phase draw"
    )
    two = game_of("players 2", "count scores 20 of 0", start=start)
    assert (two.markers, two.robbers, two.figures) == (((17, 3), (4, 0)), (None, 3), ())
    assert game_of("players 4", start=start).markers[3] == (0, 0)
    plain = game_of("rules expansions; tiny_city 2", start=start)
    assert (plain.scores, plain.tiny_city, sum(plain.remaining.values())) == ((9, 4, 2), 2, 71)
    assert game_of("rules expansions river").board == Game(expansions=["river"]).board


def test_a_tile_in_hand_starts_any_turn_afresh():
    for text in EXAMPLES:
        shown = sketch("hand ", start=text)
        assert not shown["is_within_a_turn"]
        # What the turn had still to settle on the board is then for the user to mend.
        left = {"no_dragon", "feature_complete", "magic_together", "nobody_left"}
        assert shown["position"] or fault_in(shown)[0] in left, text


@pytest.mark.parametrize(
    ("text", "edit", "code"),
    [
        ("", "", "missing_section"),
        ("players 2; tiles D 0,0 0; bag rest; phase dra", "", "bad_value"),
        ("players 2; tiles D 0,0 0; bag rest", "", "missing_section"),
        ("players 2; tiles D 0,0 0 / U 9999,0 0; bag U; phase draw", "", "not_connected"),
        ("players 2; nuggets 1 at 4,4; bag U; phase draw", "", "no_tile"),
        ("players 2; bag U; phase draw", "lay ZZ 0,0 0", "bad_value"),
        (EXAMPLES[0], "stand follower monastery at 0,0 of 0", "no_such_spot"),
        (EXAMPLES[0], "count scores 100000 of 0", "out_of_range"),
        ("x" * 30_001, "", "too_long"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(text, edit, code):
    with pytest.raises(Refusal) as refused:
        edited(text, edit)
    assert refused.value.params["fault"] == f"position_{code}"


def random_edit(chance, shown):
    x, y, tile, rotation = chance.choice(shown["board"] or [[0, 0, "D", 0]])
    cell, who = f"{x},{y}", chance.randrange(3)
    spot = chance.choice(TILES[tile].segments).rotated(rotation).spot
    new, step = chance.choice(list(TILES)), chance.choice(["+1", "-1"])
    return chance.choice(
        [
            f"lay {new} {x + chance.randint(-1, 1)},{y + chance.randint(-1, 1)} {rotation}",
            *(f"{name} {cell}" for name in ("turn", "lift", "move ferry", "move fairy")),
            *(f"{name} {cell}" for name in ("move dragon", "drop fairy", "drop ferry")),
            f"stand {chance.choice(['follower', 'big', 'pig'])} {spot} at {cell} of {who}",
            f"put witch {spot} at {cell}",
            *(f"nuggets {step} at {cell}", f"bag {step} {new}", f"hand {new}", "hand", "empty"),
            *(f"players {who + 2}", f"player {who}", f"count scores {x * x} of {who}", "fill"),
            f"rules expansions {' '.join(chance.sample(EXPANSIONS, chance.randrange(13)))}",
        ]
    )


def test_any_edits_leave_a_sketch_that_opens_again_as_it_was():
    chance = random.Random(0)
    for text in EXAMPLES:
        shown = edited(text)
        for _ in range(300 if IS_SLOW_RUN else 12):
            try:
                shown = edited(shown["text"], random_edit(chance, shown))
            except Refusal as error:
                assert error.params["fault"] in ("position_out_of_range", "position_no_tile")
        assert edited(shown["text"]) == shown


def test_half_a_character_in_a_section_that_is_only_passed_on_is_replaced():
    shown = edited("players 2; tiles D 0,0 0; bag U; laid \ud83d; phase figure")
    assert "laid ?;" in shown["text"]
    assert shown["fault"]


def test_every_fault_has_a_text():
    assert {f"error.position_{code}" for code in FAULTS} == {
        key for key in texts("en") if key.startswith("error.position_")
    }
