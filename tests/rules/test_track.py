"""The score track of The Robbers and The Messengers, and its payouts."""

from goldmines import Game
from tests.support.games import after, events, options

BOTH = ["robbers", "messengers"]
# Player 0 scores a road of 3, and player 1 is to place. The road at 1,0 runs on east.
THREE_POINTS = ("W -1,0 0; follower road E", "B 0,1 0", "W 1,0 0")
# The fairy joins player 0's monk, and player 1 is to place.
WITH_THE_FAIRY = (
    "B 0,1 0; follower monastery",
    "B 0,2 0",
    "B 0,3 0; fairy follower monastery at 0,1",
)


def test_all_start_on_0_and_a_game_without_these_two_has_no_track():
    for expansions, markers, robbers, pile in (
        (["robbers"], ((0,),) * 3, (None,) * 3, ()),
        (["messengers"], ((0, 0),) * 3, (), (None,) * 8),
        (["dragon"], (), (), ()),
    ):
        game = Game(3, expansions=expansions)
        assert (game.markers, game.robbers, game.message_pile) == (markers, robbers, pile)
        assert ("robber" in game.breakdown, "message" in game.breakdown) == (
            bool(robbers),
            bool(pile),
        )


def test_the_owner_picks_a_marker_only_when_the_two_stand_apart_and_the_score_does_not_wait():
    assert after(*THREE_POINTS, expansions=BOTH).markers == ((3, 0), (0, 0))
    turns = ("B 0,2 0", "U 2,0 0; follower road E", "W 3,0 0")
    game = after(*THREE_POINTS, *turns, expansions=BOTH)
    assert (game.to_move, game.turn_player) == (0, 1)
    assert options(game) == ["advance marker", "advance messenger"]
    assert (game.scores, game.markers[0]) == ((6, 0), (3, 0))
    game.play("advance messenger")
    assert (game.markers[0], game.moves[-1].word) == ((3, 3), "messenger")


def test_one_marker_moves_by_the_sum_of_a_recall_and_the_turns_scoring():
    turns = ("B 0,1 0; abbot monastery", "B 0,2 0", "W -1,0 0; follower road E", "B 0,3 0")
    game = after(*turns, "W 1,0 0; recall", expansions=[*BOTH, "abbot"])
    assert [event.points for event in events(game, "score")] == [5, 3]
    assert (game.markers[0], game.message) == ((8, 0), None)


def test_markers_move_in_turn():
    turns = ("U -1,0 0; follower road E", "W -2,0 0", "B 0,1 0", "B 1,1 0", "B 2,1 0")
    game = after(*turns, "A 2,0 90; follower road W", "B 3,1 0", "U 1,0 0", expansions=["robbers"])
    assert [(e.player, e.subject) for e in events(game, "advance")] == [
        (1, "marker 0 5"),
        (0, "marker 0 5"),
    ]


def test_the_track_is_a_ring_of_50_and_markers_count_their_laps():
    road = [f"U {x},0 0" for x in range(1, 50)]
    turns = ("W -1,0 0; follower road E", *road, "W 50,0 0", "RO2 51,0 0...")
    game = after(*turns, expansions=["robbers"])
    assert (game.markers, options(game)) == (((52,), (0,)), ["robber 2", "pass"])


def test_two_markers_a_lap_apart_share_a_space_so_the_marker_moves_unasked():
    road = [f"U {x},0 0" for x in range(1, 48)]
    turns = ("W -1,0 0; follower road E", "B 0,1 0", *road, "W 48,0 0")
    game = after(*turns, "E 0,-1 180; follower city S", expansions=BOTH)
    assert (game.markers[0], game.phase) == ((54, 0), "tile")


def test_an_award_of_0_moves_nothing_and_brings_no_message():
    turns = ("W -1,0 0; follower road E", "U 1,0 0", "U 2,0 0", "B 0,1 0")
    game = after(*turns, "W 3,0 0; pass; act", expansions=BOTH, messages=["city"])
    assert (game.scores, len(events(game, "advance")), game.phase) == ((5, 0), 1, "tile")


def test_the_fairys_point_has_a_payout_of_its_own_before_the_draw():
    game = after(*WITH_THE_FAIRY, "RO2 1,0 0; robber 0; pass", expansions=[*BOTH, "dragon"])
    assert (game.markers, game.robbers) == (((1, 0), (1, 0)), (None, None))
    game = after(*WITH_THE_FAIRY, "U 1,0 0", "U 2,0 0", "U 3,0 0", expansions=[*BOTH, "dragon"])
    assert (game.phase, game.tile, game.turn, game.turn_player) == ("advance", None, 7, 0)
    assert game.remaining == {"U": 2}


def test_the_fairys_point_can_bring_a_message_before_the_draw():
    turns = ("U 1,0 0", "E 0,-1 180; follower city S; advance messenger", "U 2,0 0; pass")
    game = after(*WITH_THE_FAIRY, *turns, expansions=[*BOTH, "dragon"], messages=["tile"])
    game.play("advance messenger")
    assert (game.markers[0], game.message, game.tile, game.turn) == ((1, 5), "tile", None, 7)
    game.play("act")
    for move in ("tile 3,0 0", "pass"):
        game.play(move)
    assert (game.turn_player, game.scores) == (0, (6, 0))


def test_the_fairys_3_are_an_award_of_their_own():
    turns = ("W -1,0 0; follower road E", "U 1,0 0", "U 2,0 0; fairy follower road E at -1,0")
    game = after(*turns, "RO5 3,0 0; robber 0; pass", expansions=["robbers", "dragon"])
    assert options(game) == ["rob 2", "rob 3"]


def test_never_two_messages_for_one_payout():
    way_round = [f"B {x},1 0" for x in range(4)]
    game = after(
        "W -1,0 0; follower road E",
        *way_round,
        "U 2,0 0; follower road E",
        *(f"U {x},0 0" for x in range(3, 8)),
        "W 8,0 0",
        "RO2 1,0 0; robber 0; pass; pass; advance messenger",
        expansions=BOTH,
    )
    assert (game.markers, game.phase) == (((10, 5), (10, 0)), "message")
    game.play("seal")
    game.play("advance marker")
    assert (game.phase, len(events(game, "message"))) == ("tile", 1)


def test_the_crop_circle_follows_the_payout():
    turns = ("W -1,0 0; follower road E", "U 1,0 0", "U 2,0 0", "B 0,1 0", "CC1 3,0 180; pass")
    game = after(*turns, expansions=[*BOTH, "crops"], messages=["tile"])
    assert game.phase == "message"
    game.play("act")
    assert game.phase == "crop"


def test_final_scoring_is_no_payout():
    road = ("U 1,0 0; follower road E", "RO2 2,0 0; robber 0; pass", "U 3,0 0", "U 4,0 0")
    assert after(*road, expansions=BOTH).projected_scores == (5, 3)
    game = after(*road, expansions=BOTH, then=())
    assert (game.scores, game.markers, game.robbers) == ((5, 3), ((0, 0), (0, 0)), (None, 0))
    assert not events(game, "message")


def test_gold_and_goods_score_only_at_the_end():
    turns = ("GM2 0,-1 180; gold 0,0; follower city S", "TB15 1,-1 0", "E 2,-1 270")
    game = after(*turns, expansions=["robbers", "gold", "traders"], then=())
    assert (game.scores, game.markers) == ((8 + 2 + 10, 0), ((8,), (0,)))
