"""The Robbers, and the score track that they wait on."""

from tests.support.games import events, options, played, refusal, sum_of


def with_robbers(deck, *turns, players=2):
    return played(*turns, players=players, expansions=["robbers"], deck=deck.split())


def test_a_robber_takes_half_of_a_city_and_goes_home():
    game = with_robbers("RO4 U", "tile 0,-1 180; pass; robber 0; follower city S")
    assert (game.scores, game.robbers) == ((4, 2), (None, None))
    assert [(e.player, e.subject) for e in events(game, "robber")] == [
        (1, "put 0"),
        (1, "robbed 0"),
    ]
    assert sum_of(events(game, "score")[-1]) == [("loot", 2, 1)]


def test_a_robber_never_robs_its_owner_and_scores_3_at_the_end():
    game = with_robbers("RO4", "tile 0,-1 180; robber 0; pass; follower city S")
    assert (game.scores, game.is_over) == ((7, 0), True)
    assert (game.markers, game.robbers) == (((4,), (0,)), (0, None))
    assert game.breakdown["robber"] == (3, 0)


def test_loot_is_rounded_up_and_carries_other_robbers_along():
    game = with_robbers(
        "E RO5 B W U",
        "tile 0,-1 180; follower city S",
        "tile 1,0 0; robber 4; robber 0; pass",
        "tile 0,1 0; pass",
        "tile -1,0 0; follower road E",
        players=3,
    )
    assert (game.scores, game.robbers) == ((7, 2, 0), (None, None, 2))
    assert game.markers == ((7,), (2,), (0,))
    assert [e.subject for e in events(game, "advance")] == [
        "marker 0 4",
        "marker 4 7",
        "marker 0 2",
    ]


def test_only_one_award_is_robbed_and_the_owner_picks_it():
    game = with_robbers(
        "U RO5 B L U",
        "tile 1,0 0; pass",
        "tile 1,-1 180; pass; robber 0; follower road W",
        "tile 0,1 0; pass",
        "tile 0,-1 180; follower city S",
    )
    assert (game.to_move, options(game)) == (0, ["rob 1", "rob 2"])
    assert refusal(game, "rob 3") == "no_such_loot"
    game.play("rob 2")
    assert (game.scores, game.robbers) == ((2, 6), (None, None))


def test_a_robber_goes_only_to_another_players_marker_and_not_where_it_is():
    game = with_robbers("RO2 U RO2 U", "tile 1,0 0")
    assert refusal(game, "robber 1") == refusal(game, "robber 9999") == "no_marker_there"
    game = with_robbers(
        "RO2 U RO2 U", "tile 1,0 0; robber 0; pass; pass", "tile 2,0 0; pass", "tile 3,0 0"
    )
    assert (options(game), refusal(game, "robber 0")) == (["pass"], "robber_there")
