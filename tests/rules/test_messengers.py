"""The Messengers, and their pile."""

import pytest

from goldmines import Game
from goldmines._library.records.format import from_record, to_record
from tests.support.games import events, options, played, refusal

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
