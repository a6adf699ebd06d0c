"""The Messengers, and their pile."""

import pytest

from goldmines import EXPANSIONS, Game
from goldmines._library.records.format import from_record, to_record
from tests.support.games import after, events, options, played, random_positions, refusal

# Player 0 gets a road, a monastery with four neighbours, and a knight.
OPENING = (
    "tile 1,0 0; follower road E",
    "tile 2,0 0; pass",
    "tile 1,1 0; follower monastery",
    "tile 3,0 0; pass",
    "tile 0,1 180; follower city S",
)
TO_A_MESSAGE = ("tile 4,0 0; pass", "tile -1,0 0; pass")


def opened(*turns, deck="U U B W E W W U U", expansions=("messengers",), **settings):
    return played(*OPENING, *turns, expansions=expansions, deck=deck.split(), **settings)


def test_a_message_comes_only_in_your_own_turn():
    game = opened("tile -1,0 0; pass")
    assert (game.markers, game.message, game.phase) == (((5, 0), (0, 0)), None, "tile")


def test_one_message_brings_another():
    game = opened(*TO_A_MESSAGE, "act; advance messenger; act", messages=["monastery", "knights"])
    assert (game.scores, game.markers, game.turn_player) == ((12, 0), ((7, 5), (0, 0)), 1)
    assert [event.subject for event in events(game, "message")] == ["monastery", "knights"]
    assert game.message_pile == (*[None] * 6, "monastery", "knights")


def test_the_message_tile_gives_an_extra_turn():
    game = opened(*TO_A_MESSAGE, "act", messages=["tile"])
    assert (game.scores, game.turn, game.turn_player) == ((5, 0), 8, 0)


def test_a_follower_returns_and_then_the_seal_is_taken():
    game = opened(
        *TO_A_MESSAGE,
        "remove follower monastery at 1,1; advance marker; seal; advance messenger",
        messages=["return", "road"],
    )
    assert (game.scores, game.markers, game.supply) == ((12, 0), ((10, 2), (0, 0)), (6, 7))


def test_a_robber_is_home_before_the_message_pays():
    game = opened(
        "tile 4,0 0; robber 0; pass; pass",
        "tile -1,0 0; pass; act; advance messenger",
        deck="U U B W E RO5 W U",
        expansions=["messengers", "robbers"],
        messages=["knights"],
    )
    assert (game.scores, game.markers, game.robbers) == ((7, 3), ((5, 2), (3, 0)), (None, None))


def test_only_return_takes_a_follower_and_it_needs_one():
    game = opened(*TO_A_MESSAGE, messages=["return"])
    assert refusal(game, "act") == "pick_a_follower"
    assert refusal(game, "remove big monastery at 1,1") == "no_such_follower"
    game = opened(*TO_A_MESSAGE, messages=["road"])
    assert refusal(game, "remove follower monastery at 1,1") == "other_message"


def reading(message, *turns):
    """Some turns, from one of player 0's. Then player 0 completes a road of 5, and reads."""
    road = ("W -1,0 0; follower road E", "U 1,0 0", "U 2,0 0", "B 2,1 0")
    return after(*road, *turns, "W 3,0 0", expansions=WITH_ALL, messages=[message], then=["G"] * 4)


WITH_ALL = ["messengers", "gold", "abbot", "inns", "traders", "mage", "dragon"]
A_ROAD_OF_2 = ("A 0,1 0; follower road S", "U 0,2 90")
A_CITY_OF_3 = ("F 0,-1 90; follower city N", "B 2,2 0")
A_MONASTERY_OF_4 = ("B 0,1 0; follower monastery", "B 2,2 0")
OUTNUMBERED_IN_A_CITY_OF_5 = (
    *("F 0,-1 90; follower city N", "B 1,-1 0"),
    *("B 2,-1 0", "E 1,-2 270; big city W"),
    *("R 0,-2 90", "B 2,2 0"),
)
A_FIELD_WITH_A_PIG = (
    *("B 1,-1 0; follower field NNW", "E 0,-1 180"),
    *("B 2,-1 0; pig field NNW", "B 2,2 0"),
)


@pytest.mark.parametrize(
    ("message", "turns", "points"),
    [
        ("road", A_ROAD_OF_2, 2),
        ("road", (*A_ROAD_OF_2, "U 1,-1 0; follower road E", "B 2,2 0"), 1),
        ("road", (*A_ROAD_OF_2, "IC15 1,-1 0; follower road E", "B 2,2 0"), 0),
        ("road", (A_ROAD_OF_2[0], "MW5 2,2 90; mage road S at 0,1"), 2),
        ("road", A_CITY_OF_3, 0),
        ("city", A_CITY_OF_3, 3),
        ("city", (A_CITY_OF_3[0], "MW5 2,2 90; witch city N at 0,0"), 2),
        ("city", (A_CITY_OF_3[0], "IC1 0,-2 0"), 0),
        ("city", OUTNUMBERED_IN_A_CITY_OF_5, 5),
        ("monastery", A_MONASTERY_OF_4, 4),
        ("monastery", (*A_MONASTERY_OF_4, "Ug 2,3 0; abbot garden", "B 1,2 0"), 3),
        ("pennants", (A_CITY_OF_3[0], "F 0,-2 90", "M 0,1 180", "B 2,2 0"), 4),
        ("pennants", OUTNUMBERED_IN_A_CITY_OF_5, 2),
        ("knights", (*A_CITY_OF_3, "E 0,1 180; big city S", "E 2,3 180; follower city S"), 4),
        ("knights", (*A_CITY_OF_3, "G 0,-2 90; builder city N", "B 2,3 0"), 2),
        ("farmers", (*A_FIELD_WITH_A_PIG, "B 0,1 0; big field NNW", "B 2,3 0"), 4),
        ("farmers", A_CITY_OF_3, 0),
    ],
)
def test_what_each_message_scores_with_no_figure_moved(message, turns, points):
    game = reading(message, *turns)
    figures = game.figures
    assert options(game) == ["act", "seal"]
    game.play("act")
    assert (game.breakdown["message"], game.figures) == ((points, 0), figures)
    assert events(game, "score")[-1].subject == "message"


def test_return_needs_the_majority_or_a_share_of_it_and_scores_for_the_reader_alone():
    removal = "remove follower city N at 0,-1"
    game = reading("return", *OUTNUMBERED_IN_A_CITY_OF_5)
    assert (options(game), refusal(game, removal)) == (["seal"], "no_majority")
    shared = [turn.replace("big", "follower") for turn in OUTNUMBERED_IN_A_CITY_OF_5]
    game = reading("return", *shared)
    game.play(removal)
    assert (game.scores, [figure.player for figure in game.figures]) == ((10, 0), [1])


def test_a_farmer_returns_with_the_pigs_points_and_the_pig():
    game = reading("return", *A_FIELD_WITH_A_PIG)
    assert options(game) == ["remove follower field NNW at 1,-1", "seal"]
    game.play(game.legal_moves()[0])
    assert (game.breakdown["message"], game.figures) == ((4, 0), ())


def test_a_message_takes_no_gold_or_goods_and_brings_no_3_of_the_fairys():
    game = reading(
        "return",
        *("GM2 0,-1 180; gold 0,0; follower city S", "TB15 1,-1 0"),
        *("B 0,1 0; fairy follower city E at 0,-1", "B 2,2 0"),
    )
    assert (game.phase, game.scores) == ("advance", (6, 0))
    for move in ("advance messenger", "remove follower city E at 0,-1"):
        game.play(move)
    assert (game.scores, game.fairy_follower, game.goods["wine"]) == ((9, 0), None, (0, 0))
    assert game.board_gold == {(0, -1): 1}  # The road took the other.


def whose_turns(game, *placements):
    players = []
    for placement in placements:
        players.append(game.turn_player)
        game.play(f"tile {placement}")
        game.play("pass")
    return [*players, game.turn_player]


def test_the_builders_extra_turn_and_a_messages_add_up():
    turns = ("W -1,0 0; follower road E", "B 0,1 0", "U 1,0 0; builder road E", "U 2,0 0")
    game = after(
        *turns, "W 3,0 0; pass; act", expansions=WITH_ALL, messages=["tile"], then=["B"] * 3
    )
    assert whose_turns(game, "0,2 0", "0,3 0") == [0, 0, 1]
    assert [event.subject for event in events(game, "extra_turn")] == [None, "message"]


def test_the_builder_earns_one_turn_and_no_more_in_a_messages_turn():
    game = reading("tile", *A_CITY_OF_3, "G 0,-2 90; builder city N", "B 2,3 0")
    game.play("act")
    assert whose_turns(game, "0,-3 90", "0,-4 90") == [0, 0, 1]


def test_it_does_not_matter_who_else_stands_on_the_space():
    first = ("W -1,0 0; follower road E", "U 1,0 0", "U 2,0 0", "W 3,0 0")
    second = ("U 4,0 0", "U 5,0 0; follower road E", "U 6,0 0", "W 7,0 0")
    game = after(*first, *second, expansions=WITH_ALL)
    assert (game.markers, game.phase, game.to_move) == (((5, 0), (5, 0)), "message", 1)


@pytest.mark.parametrize("manual_draw", [False, True])
def test_a_message_goes_under_the_pile_which_is_never_shuffled_again(manual_draw):
    game = Game(expansions=EXPANSIONS, seed=0, manual_draw=manual_draw)
    for _ in random_positions(game, 2):
        if game.phase == "reveal":
            assert len(options(game)) == max(1, game.message_pile.count(None))
    read = [event.subject for event in events(game, "message")]
    assert (len(read) > 8, len(set(read[:8])), read[8:]) == (True, 8, read[:-8])
    assert game.message_pile == game.reshuffled(1).message_pile == tuple(read[-8:])


def test_undo_and_the_same_move_bring_the_same_message():
    game = opened(*TO_A_MESSAGE, seed=3)
    message = game.message
    game.undo()
    assert (game.message, game.message_pile) == (None, (None,) * 8)
    assert refusal(game, "reveal road") == "wrong_phase"
    game.play("pass")
    assert game.message == message is not None


def test_by_hand_a_message_that_was_seen_does_not_come_again_early():
    game = Game(expansions=["messengers"], deck=[*"UUBWEWWUU"], manual_draw=True)
    for tile, turn in zip("UUBWEWW", (*OPENING, *TO_A_MESSAGE), strict=True):
        for move in (f"draw {tile}", *turn.split("; ")):
            game.play(move)
    assert [odds for _, odds in game.chance_outcomes()] == [1 / 8] * 8
    for move in ("reveal monastery", "act", "advance messenger"):
        game.play(move)
    assert (len(options(game)), refusal(game, "reveal monastery")) == (7, "message_not_next")


def test_unseen_messages_are_in_no_hidden_record_and_are_dealt_afresh():
    game = opened(*TO_A_MESSAGE, messages=["monastery", "knights"])
    assert (game.message, game.message_pile) == ("monastery", (None,) * 7)
    record = to_record(game, hide_undrawn=True)
    assert record["messages"] == ["monastery"]
    assert from_record(record).message == "monastery"
    following = set()
    for seed in range(60):
        twin = game.reshuffled(seed)
        twin.play("act")
        twin.play("advance messenger")
        following.add(twin.message)
    assert len(following - {"monastery"}) == len(following) == 7


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"messages": ["road"], "expansions": ["gold"]}, "needs the expansion"),
        ({"messages": ["road"], "manual_draw": True}, "cannot be given"),
        ({"messages": ["road", "road"]}, "twice"),
        ({"messages": ["post"]}, "unknown message"),
    ],
)
def test_a_wrong_pile_is_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**{"expansions": ["messengers"]} | settings)
