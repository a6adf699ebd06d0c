"""The Robbers, and the score track that they wait on."""

from tests.support.games import after, events, options, played, refusal, sum_of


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


def test_after_the_player_only_the_first_whose_robber_is_at_home_is_asked():
    def asked(game, *answers):
        players = []
        for answer in answers:
            players.append((game.phase, game.to_move))
            game.play(answer)
        assert game.phase == "figure"
        return [player for phase, player in players if phase == "robber"]

    deck = "RO2 U U U RO2 U"
    for answers in (["pass", "pass"], ["robber 0", "robber 0"]):
        assert asked(with_robbers(deck, "tile 1,0 0", players=4), *answers) == [0, 1]
    round_one = ("tile 1,0 0; pass; robber 0; pass", *(f"tile {x},0 0; pass" for x in (2, 3, 4)))
    game = with_robbers(deck, *round_one, "tile 5,0 0", players=4)
    assert asked(game, "pass", "pass") == [0, 2]
    game = with_robbers("RO2 U RO2 U", round_one[0], round_one[1], "tile 3,0 0")
    assert asked(game, "pass") == [0]


def test_a_robber_that_is_out_may_be_moved_to_another_marker():
    game = with_robbers(
        "E RO2 U U RO2 U",
        "tile 0,-1 180; follower city S",
        "tile 1,0 0; robber 0; pass; pass",
        "tile 2,0 0; pass",
        "tile 3,0 0; pass",
        "tile 4,0 0",
        players=3,
    )
    assert (game.robbers, options(game)) == ((None, 0, None), ["robber 4", "pass"])
    game.play("robber 4")
    assert (game.robbers, game.moves[-1].number) == ((None, 4, None), 4)


def test_robbers_that_share_a_space_each_rob_in_full():
    game = with_robbers(
        "W RO5 U",
        "tile -1,0 0; follower road E",
        "tile 1,0 0; robber 0; robber 0; pass",
        players=3,
    )
    assert (game.scores, game.robbers) == ((3, 2, 2), (None,) * 3)


def test_the_owner_picks_between_two_markers_and_is_not_asked_if_the_loot_is_the_same():
    def robbed(*more_road):
        """Player 0 completes a road of player 1's, and a city of 4. The robber is player 2's."""
        bag = "RO2 1,-1 0; pass; robber 0; follower road E"
        opening = ("U 1,0 0", bag, *more_road)
        return after(*opening, "L 0,-1 180; follower city S", players=3, expansions=["robbers"])

    short = robbed("A 2,-1 90")
    assert (short.scores, short.phase) == ((4, 3, 2), "tile")
    long = robbed("U 2,-1 0", "U 3,-1 0", "B 0,1 0", "A 4,-1 90")
    assert (long.to_move, options(long)) == (2, ["rob 2", "rob 3"])


def test_either_marker_can_be_robbed_but_only_the_one_that_moves():
    def robbed(space, marker):
        return after(
            "W -1,0 0; follower road E",
            "W 1,0 0",
            "B 0,1 0",
            f"RO2 2,0 0; robber {space}; pass",
            f"E 0,-1 180; follower city S; advance {marker}",
            expansions=["robbers", "messengers"],
        ).scores[1]

    assert (robbed(0, "messenger"), robbed(3, "marker")) == (2, 2)
    assert (robbed(0, "marker"), robbed(3, "messenger")) == (0, 0)
