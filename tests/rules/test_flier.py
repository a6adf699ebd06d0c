"""The Flier. Unturned, the machine on FL2 points west, and that on FL1 north-west."""

import json
from collections import Counter

import pytest

from goldmines import Game, Move, RecordError
from goldmines._library.records import from_record, to_record
from tests.support.games import after, events, options, refusal
from tests.support.seeds import split_mix

WITH_ALL = ["flier", "abbot", "inns", "traders", "gold"]
# The start tile's road runs on east, and the machine at 2,1 points north-west over 1,0.
OVER_A_ROAD = ("U 1,0 0; follower road E", "B 1,1 0", "B 0,1 0")


def flying(*turns, dice=(1,), expansions=("flier",), **settings):
    return after(*turns, expansions=expansions, dice=dice, **settings)


@pytest.mark.parametrize(
    ("tile", "steps"),
    [("FL2", [(-1, 0), (0, -1), (1, 0), (0, 1)]), ("FL1", [(-1, -1), (1, -1), (1, 1), (-1, 1)])],
)
def test_a_machine_turns_with_its_tile_so_no_rotation_equals_another(tile, steps):
    assert options(flying(then=[tile])) == [f"tile 0,1 {r}" for r in (0, 90, 180, 270)]
    for rotation, (east, south) in zip((0, 90, 180, 270), steps, strict=True):
        [roll] = events(flying(f"{tile} 0,1 {rotation}; fly follower", dice=[3]), "roll")
        assert (roll.subject, roll.player) == ("3", 0)
        assert roll.cells == tuple((east * far, 1 + south * far) for far in (1, 2, 3))


def test_only_a_follower_in_hand_flies_and_only_from_a_machine():
    game = flying("FL2 0,1 0...", expansions=WITH_ALL)
    assert options(game)[-4:] == ["fly follower", "fly big", "fly abbot", "pass"]
    assert refusal(game, "fly pig") == refusal(game, "fly builder") == "cannot_fly"
    assert refusal(flying("FL2 0,1 0..."), "fly big") == "no_figure"
    assert refusal(flying("B 0,1 0..."), "fly follower") == "no_machine"


def test_the_flier_must_land_and_its_player_picks_the_road_or_city_but_never_a_field():
    game = flying("FL2 0,1 90; fly big", expansions=WITH_ALL)
    assert (game.phase, game.rolls, game.reserve["big"]) == ("land", (1,), (1, 1))
    assert options(game) == ["big road E at 0,0", "big city N at 0,0"]
    for move, why in {
        "pass": "wrong_phase",
        "big field SSE at 0,0": "wrong_feature",
        "follower road E at 0,0": "not_the_flier",
        "big road E": "wrong_tile",
        "big field NNW at 0,1": "wrong_tile",
        "big city S at 0,0": "no_such_spot",
    }.items():
        assert refusal(game, move) == why
    game.play("BIG road W at 0, 0")
    assert [str(move) for move in game.moves[1:]] == ["fly big", "big road E at 0,0"]
    assert (game.turn_player, game.reserve["big"]) == (1, (0, 1))


def test_it_lands_on_an_occupied_feature_and_shares_it():
    game = flying(*OVER_A_ROAD, "FL1 2,1 0; fly follower; follower road E at 1,0", then=())
    assert game.scores == (2, 2)


def test_it_flies_over_a_gap():
    game = flying(
        "B 0,1 0", "B 0,2 0", "B 1,2 0", "B 2,2 0", "FL1 2,3 0", "FL2 2,1 0; fly follower", dice=[2]
    )
    assert options(game) == ["follower monastery at 0,1"]


@pytest.mark.parametrize(
    "turns",
    [
        ("FL2 0,1 0; fly follower",),
        ("FL1 0,1 0", "FL2 1,1 0; fly follower"),
        ("FL2 0,1 90; fly abbot",),
        ("A -1,0 270", "A 1,0 90", "E 0,-1 180", "FL2 0,1 90; fly follower"),
    ],
    ids=["no tile", "only a field", "no place for an abbot", "all complete"],
)
def test_with_nowhere_to_land_it_stays_in_hand_and_the_turn_is_over(turns):
    game = flying(*turns, expansions=WITH_ALL)
    assert (game.phase, game.turn, game.figures, game.rolls) == ("tile", len(turns) + 1, (), (1,))


def test_it_never_lands_on_a_feature_that_this_tile_completes():
    block = [f"B {cell} 0" for cell in ("0,1", "0,2", "-1,2", "-1,1", "-1,3", "0,3", "1,3", "1,1")]
    assert flying(*block, "FL2 1,2 0; fly follower").phase == "tile"
    assert flying(*block[:-1], "FL2 1,2 0; fly follower").phase == "land"


def test_the_abbot_lands_on_a_monastery_or_garden_and_nobody_else_on_a_garden():
    turns = ("Ug 1,0 0", "FL2 1,1 90; fly {}")
    abbot, follower = (
        flying(turns[0], turns[1].format(kind), expansions=WITH_ALL)
        for kind in ("abbot", "follower")
    )
    assert options(abbot) == ["abbot garden at 1,0"]
    assert options(follower) == ["follower road E at 1,0"]


def test_the_majority_decides_a_shared_monastery():
    game = flying(
        "B 0,1 0; follower monastery",
        "FL2 1,1 0; fly big; big monastery at 0,1",
        then=(),
        expansions=WITH_ALL,
    )
    assert game.scores == (0, 3)


def test_a_recall_pays_the_abbot_in_full_and_leaves_the_others_standing():
    game = flying(
        "B 0,1 0; abbot monastery",
        "FL2 1,1 0; fly big; big monastery at 0,1",
        "B 0,2 0; recall",
        expansions=WITH_ALL,
    )
    assert (game.scores, [figure.kind for figure in game.figures]) == ((4, 0), ["big"])
    assert game.projected_scores == (4, 4)


def test_a_roll_is_no_move_and_nobody_can_choose_one():
    game = flying("FL2 0,1 90...", dice=None, seed=5)
    assert refusal(game, "roll 1") == "wrong_phase"
    seen = set()
    for _ in range(10):
        game.play("fly follower")
        seen.add(game.rolls)
        assert not game.is_chance
        game.undo()
    assert (len(seen), game.rolls) == (1, ())


def test_with_manual_draw_the_caller_reports_the_roll():
    game = Game(expansions=["flier"], manual_draw=True)
    for move in ("draw FL2", "tile 0,1 90", "fly follower"):
        game.play(move)
    assert (game.phase, game.is_chance, game.to_move) == ("roll", True, 0)
    assert game.chance_outcomes() == [(Move.parse(f"roll {n}"), 1 / 3) for n in (1, 2, 3)]
    assert refusal(game, "roll 0") == refusal(game, "roll 4") == "no_such_roll"
    game.play("roll 1")
    assert (game.phase, game.rolls, game.moves[-1].number) == ("land", (1,), 1)
    assert (game.moves[-2].figure, "dice" in to_record(game)) == ("follower", False)


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_the_seed_gives_the_documented_rolls_after_those_that_were_given(seed):
    outputs = split_mix((seed + 2**63) % 2**64)
    rolls = [1 + ((next(outputs) >> 32) * 3 >> 32) for _ in range(16)][8:]
    assert to_record(Game(expansions=["flier"], seed=seed))["dice"] == rolls
    game = Game(expansions=["flier"], seed=seed, deck=["FL1"] * 5, dice=[3, 3])
    assert to_record(game)["dice"] == [3, 3, *rolls[2:5]]


def test_a_reshuffle_and_a_hidden_record_keep_the_rolls_seen_and_know_no_others():
    games = [flying("FL2 0,1 0; fly follower", then=["FL1"], dice=[2, coming]) for coming in (1, 3)]
    assert games[0] != games[1]
    assert games[0].reshuffled(4) == games[1].reshuffled(4)
    hidden = to_record(games[0], hide_undrawn=True)
    assert (hidden["dice"], from_record(json.loads(json.dumps(hidden))).rolls) == ([2], (2,))
    dealt = Counter(tuple(to_record(games[0].reshuffled(seed))["dice"]) for seed in range(300))
    assert set(dealt) == {(2, 1), (2, 2), (2, 3)}
    assert min(dealt.values()) > 70
    with pytest.raises(RecordError, match="'dice' lists fewer"):
        from_record(hidden | {"dice": []})


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"expansions": ["gold"], "dice": [1]}, "dice needs an expansion that rolls them: flier"),
        ({"dice": [1], "manual_draw": True}, "cannot be given with manual_draw"),
        ({"dice": [4]}, "from 1 to 3, not 4"),
        ({"dice": [True]}, "must be an integer"),
        ({"dice": "123"}, "must be a list"),
    ],
)
def test_wrong_dice_are_refused_with_the_cause(settings, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Game(**{"expansions": ["flier"], **settings})
