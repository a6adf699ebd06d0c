import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldmines import Game, IllegalMove, Move
from tests.support.games import after, options, refusal


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("draw RI10g", ("draw", None, None, None, "RI10g")),
        ("tile 1,0 90", ("tile", (1, 0), 90, None, None)),
        ("tile 0,0 0", ("tile", (0, 0), 0, None, None)),
        ("gold 0,0", ("gold", (0, 0), None, None, None)),
        ("follower road E", ("follower", None, None, "road E", None)),
        ("pig field inner", ("pig", None, None, "field inner", None)),
        ("abbot garden", ("abbot", None, None, "garden", None)),
        ("recall", ("recall", None, None, None, None)),
        ("take 2,-1", ("take", (2, -1), None, None, None)),
        ("take 5000,-5000", ("take", (5000, -5000), None, None, None)),
    ],
)
def test_a_move_and_its_text_convert_both_ways_in_any_case_and_spacing(text, parts):
    move = Move.parse(text)
    assert (move.kind, move.cell, move.rotation, move.spot, move.tile) == parts
    assert str(move) == text
    sloppy = Move.parse(f"\t {text.swapcase().replace(' ', '   ').replace(',', ' , ')}\n")
    assert sloppy == move == pickle.loads(pickle.dumps(move)) == eval(repr(move))
    assert hash(sloppy) == hash(move)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("mage road E at 1,0", {"spot": "road E", "cell": (1, 0)}),
        ("big field NNW at 0,0", {"spot": "field NNW", "cell": (0, 0)}),
        ("dismiss witch", {"word": "witch"}),
        ("robber 0", {"number": 0}),
        ("rob 100", {"number": 100}),
        ("fly abbot", {"figure": "abbot"}),
        ("fairy abbot garden at -1,2", {"figure": "abbot", "spot": "garden", "cell": (-1, 2)}),
        ("remove big road N at 1,0", {"figure": "big", "spot": "road N", "cell": (1, 0)}),
        (
            "princess big city W at 1,0 of 5",
            {"figure": "big", "spot": "city W", "cell": (1, 0), "player": 5},
        ),
        ("ferry E W at 1,0", {"edges": ("E", "W"), "cell": (1, 0)}),
        ("dragon 1,0", {"cell": (1, 0)}),
        ("advance messenger", {"word": "messenger"}),
        ("reveal tile", {"word": "tile"}),
        ("crop add", {"word": "add"}),
        ("act", {}),
        ("seal", {}),
    ],
)
def test_a_move_of_the_later_expansions_has_its_parts_and_no_others(text, parts):
    move = Move.parse(f" {text.swapcase().replace(' ', '  ')}")
    names = ["cell", "rotation", "spot", "tile", "figure", "player", "edges", "number", "word"]
    assert {name: getattr(move, name) for name in names} == dict.fromkeys(names) | parts
    assert (str(move), move.kind) == (text, text.split()[0])


def test_a_move_is_immutable_and_is_no_tuple_and_no_text():
    move = Move.parse("pass")
    assert not isinstance(move, tuple)
    assert move != "pass"
    with pytest.raises(AttributeError):
        move.kind = "recall"
    with pytest.raises(TypeError, match=r"Move\.parse"):
        Move("pass")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is no move"),
        ("jump 1,0", "is no move"),
        ("tile 1,0", "like 'tile 1,0 90'"),
        ("tile 1.5,0 0", "like 'tile 1,0 90'"),
        ("tile 1,0 45", "0, 90, 180 or 270"),
        (f"tile {10**30},0 0", "coordinates lie within"),
        ("pass now", "like 'pass'"),
        ("follower road NNW", "is no spot"),
        ("draw ZZ", "no tile 'zz'"),
        ("ferry E E at 1,0", "two different edges"),
        ("mage road E", "like 'mage road E at 1,0'"),
        ("fairy pig field NNW at 1,0", "'pig' is no follower"),
        ("princess follower road E at 1,0 of 1", "only a follower in a city"),
        ("princess follower city N at 1,0 of 6", "at most 5"),
        ("reveal post", "'post' is none of"),
        (f"robber {2**20}", "no such move has a number over"),
        pytest.param("x" * 10**6, "at most 200 characters", id="long"),
        (None, "not None"),
        (b"pass", "not b'pass'"),
        (("tile", (1, 0), 90), "a Move or its text"),
    ],
)
def test_what_is_no_move_is_refused_with_the_cause(text, cause):
    game = Game(seed=1)
    assert refusal(game, text) == "unreadable"
    with pytest.raises(IllegalMove, match=cause):
        game.play(text)


@given(st.text() | st.from_regex(r"(tile|gold|take|draw|big) [-0-9, a-zA-Z]{0,12}", fullmatch=True))
def test_any_text_is_a_move_or_an_illegal_move(text):
    game = Game(seed=1)
    try:
        game.play(text)
    except IllegalMove:
        assert game == Game(seed=1)
    else:
        assert len(game.moves) == 1


@pytest.mark.parametrize("far", [300, 511, 512, 1024, 1025, 65536, 999_999])
def test_a_far_cell_is_never_taken_for_a_near_one(far):
    game = after(then=["U"])
    for cell in (f"{far},0", f"1,{far}", f"0,{far}", f"-{far},0", f"2,-{far}"):
        assert refusal(game, f"tile {cell} 0") == "not_adjacent"


def test_an_equivalent_rotation_or_any_edge_of_a_feature_plays_as_the_listed_move():
    game = after("U 1,0 180; follower road W", "X 2,0 270; follower field WSW")
    listed = ["tile 1,0 0", "follower road E", "tile 2,0 0", "follower field SSW"]
    assert [str(move) for move in game.moves] == listed
    assert game.board[1, 0] == ("U", 0)


def test_moves_are_listed_by_kind_then_by_x_and_y_then_by_rotation_or_spot():
    assert options(after(then=["V"])) == [
        *("tile -1,0 180", "tile -1,0 270", "tile 0,1 0", "tile 0,1 270"),
        *("tile 1,0 0", "tile 1,0 90"),
    ]
    spots = ["road E", "city N", "field ENE", "field ESE", "monastery"]
    assert options(after("GM3 -1,0 0; gold 0,0...", expansions=["gold", "inns", "abbot"])) == [
        *(f"{figure} {spot}" for figure in ("follower", "big") for spot in spots),
        *("abbot monastery", "pass"),
    ]


def test_a_refusal_says_why_and_gives_its_details_for_translating():
    with pytest.raises(IllegalMove, match="'tile 0,0 0': a tile already lies at 0,0") as refused:
        after(then=["U"]).play("tile 0,0 0")
    error = pickle.loads(pickle.dumps(refused.value))
    assert isinstance(error, ValueError)
    assert (error.code, error.params["x"], error.params["tile"]) == ("cell_taken", 0, "U")
    assert refusal(after("U 1,0 0..."), "follower monastery") == "no_such_spot"
