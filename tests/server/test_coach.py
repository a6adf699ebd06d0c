"""Hints, chances, other lines and puzzles, and who may have them."""

from operator import itemgetter

import pytest

from goldmines._server.coaching import thinkers
from goldmines._server.storage import Store
from tests.coach.reviewing import (
    FLIGHT,
    LANDINGS,
    RIVALS_ROAD,
    SOME_TILES,
    before_a_flight,
    cut_short,
    dragon_at_a_fork,
    game_with_a_gift,
    reviewed,
)
from tests.server.coaching import ask, brisk_coach, finished_review  # noqa: F401
from tests.server.refusals import refused
from tests.server.running import Match
from tests.support.games import after


def post(match, route, headers=None, **body):
    return match.server.http.post(f"/page/games/{match.id}/{route}", json=body, headers=headers)


def road_to_close():
    """Player 1 is to move, and can complete their road with its two nuggets."""
    return after(*RIVALS_ROAD, "U 0,1 0", then=["A", *SOME_TILES])


def test_a_hint_goes_only_to_the_seat_that_is_to_move(server):
    match = server.open(road_to_close(), "easy", "person")
    hint = post(match, "hint", match.seat(1), version=0).json()
    assert (hint["moves"][0], hint["reasons"][0]["kind"]) == ("tile -2,0 270", "takes_gold")
    assert refused(post(match, "hint", version=0)) == (401, "token_missing")
    assert refused(post(match, "hint", match.seat(1), version=1)) == (409, "stale_version")
    assert match.view()["version"] == 0


def test_between_people_the_coach_waits_for_the_end(server):
    match = server.open(road_to_close())
    assert not any(feature["ask_chance"] for feature in match.survey(7)["features"])
    for answer in (
        post(match, "hint", match.seat(1), version=0),
        post(match, "chance", moves=7, feature=1),
        post(match, "try", moves=7, player=1, bot="expert"),
    ):
        assert refused(answer) == (403, "hints_off")
    for answer in (
        ask(match),
        post(match, "line", moves=7),
        post(match, "answer", turn=3, moves=["pass"]),
    ):
        assert refused(answer) == (409, "review_too_early")


def test_people_can_set_a_game_up_with_hints(server):
    match = server.invite(seats=[{"colour": 0}, {"colour": 1}], first=0, hints=True)
    assert refused(post(match, "hint", match.seat(1), version=0)) == (403, "not_your_move")
    match.play(post(match, "hint", match.seat(0), version=0).json()["moves"][0])


def test_no_line_shows_the_next_tile_of_a_game_in_play(server):
    match = server.open(road_to_close(), "easy", "person")
    turn = ["tile -2,0 270", "pass"]
    assert refused(post(match, "chance", moves=7, then=turn, feature=0))[1] == "review_too_early"
    assert refused(post(match, "line", moves=7, then=turn))[1] == "review_too_early"


def test_each_unfinished_feature_has_its_chance(server):
    match = server.open(
        after("N 0,-1 180; follower city E", "U 1,0 0", then="UCV"), "person", "easy"
    )
    features = match.survey(4)["features"]
    assert {f["kind"] for f in features if f["ask_chance"]} == {"city", "road"}
    [city] = (feature for feature in features if feature["owners"])
    chance = post(match, "chance", **city["ask_chance"]).json()
    assert chance == {"chance": 0, "builders": [0], "is_blocked": True}
    field = next(n for n, feature in enumerate(features) if feature["kind"] == "field")
    for number in (field, len(features), -1):
        assert refused(post(match, "chance", moves=4, feature=number)) == (422, "bad_request")


def test_a_line_is_shown_without_changing_the_game(server):
    match = server.open(game_with_a_gift())
    before = match.view()
    line = post(match, "line", moves=5, then=["tile 0,1 0", "follower monastery"]).json()
    assert line["view"]["page"]["figures"][-1] == ["follower", 0, [0, 1], "monastery"]
    [monastery] = (f for f in line["survey"]["features"] if f["kind"] == "monastery")
    assert post(match, "chance", **monastery["ask_chance"]).json()["builders"] == [0]
    assert refused(post(match, "line", moves=5, then=["tile 9,9 0"])) == (422, "not_adjacent")
    assert match.view() == before


def test_another_line_is_a_new_game_with_the_same_tile_and_a_new_deck(server):
    match = server.open(game_with_a_gift(names=["Ana", "Bo"]))
    tries = [Match(server, post(match, "try", moves=5, player=0, bot="easy")) for _ in range(6)]
    view = tries[0].view()
    assert (view["moves"], view["tile"]) == (match.view()["moves"][:5], "A")
    assert [(seat["name"], seat["bot"]) for seat in view["page"]["seats"]] == [
        ("Ana", None),
        (None, "easy"),
    ]
    assert view["page"]["options"]["hints"]
    decks = {tuple(Store(server.engine).load(one.id).game._deck) for one in tries}
    assert len(decks) > 1
    assert refused(post(match, "try", moves=99, player=0, bot="easy")) == (422, "game_over")
    for wrong in ({"player": 2, "bot": "easy"}, {"player": 0, "bot": "os:system"}):
        assert refused(post(match, "try", moves=5, **wrong)) == (422, "bad_request")


def test_mistakes_come_back_as_puzzles(server):
    match, unreviewed = server.open(game_with_a_gift()), server.open(game_with_a_gift())
    best = finished_review(match)["turns"][2]["verdict"]["best"]
    ids = [match.id, unreviewed.id, server.create().id, "gone\0"]
    first, second = server.http.post("/page/puzzles", json={"ids": ids}).json()
    assert (3, 0, "A") in [(p["turn"], p["player"], p["tile"]) for p in first["puzzles"]]
    assert (first["is_reviewed"], second["is_reviewed"], second["puzzles"]) == (True, False, [])
    assert post(match, "answer", turn=3, moves=best).json()["solved"]
    assert not post(match, "answer", turn=3, moves=["tile -2,0 270", "pass"]).json()["solved"]
    assert refused(post(match, "answer", turn=99, moves=best)) == (404, "no_puzzle")


def test_a_mistake_out_of_turn_is_a_puzzle_for_the_player_who_made_it(server):
    game = dragon_at_a_fork("0,0", "0,-1", then="UV")
    game.end_now()
    match = server.open(game)
    turn = finished_review(match)["turns"][6]
    [other] = turn["verdict"]["others"]
    [book] = server.http.post("/page/puzzles", json={"ids": [match.id]}).json()
    assert (7, 1, True) in [(p["turn"], p["player"], p["is_out_of_turn"]) for p in book["puzzles"]]
    assert other["puzzle"]["start"] == turn["start"] + 3
    assert post(match, "answer", turn=7, player=1, moves=["dragon -1,1"]).json()["solved"]
    assert refused(post(match, "answer", turn=7, player=5, moves=["pass"])) == (404, "no_puzzle")


def test_an_answer_is_one_legal_turn(server):
    match, turn = server.open(game_with_a_gift()), ["tile 0,1 0", "pass"]
    finished_review(match)
    for moves in (["pass"], ["?"], [*turn, "draw U"], [*turn, "tile 1,1 0"]):
        assert refused(post(match, "answer", turn=3, moves=moves))[0] == 422, moves


@pytest.mark.parametrize("ending", ["ended early", "out of time within a turn"])
def test_a_game_cut_short_is_judged_by_the_bag_that_the_players_counted_on(server, ending):
    whole, stopped = cut_short(ending)
    match = server.open(stopped)
    review = [turn["verdict"] for turn in finished_review(match)["turns"]]
    judged = itemgetter("best", "loss", "luck", "chances_before")
    assert list(map(judged, review)) == list(map(judged, reviewed(whole)))
    assert review[-1]["chances"] == [0, 1]
    assert post(match, "line", moves=5).json()["view"]["page"]["tiles_left"] == len(SOME_TILES)
    tried = Match(server, post(match, "try", moves=5, player=0, bot="easy"))
    assert tried.view()["page"]["tiles_left"] == len(SOME_TILES)
    answer = post(match, "answer", turn=3, moves=review[2]["played"]).json()
    assert answer["loss"] == pytest.approx(review[2]["loss"], abs=2)


def test_a_line_that_leaves_the_game_stops_at_its_roll(server):
    game, played = before_a_flight(2), [*FLIGHT, "follower road E at 0,0"]
    for move in played:
        game.play(move)
    game.end_now()
    match = server.open(game)
    turn = finished_review(match)["turns"][-1]
    assert [step["move"] for step in turn["verdict"]["best_steps"]] == [
        *FLIGHT,
        "roll 2",
        LANDINGS[2],
    ]
    assert turn["played"] == played

    def line(*then):
        shown = post(match, "line", moves=turn["start"], then=then).json()
        return shown["view"]["phase"], shown["is_answer"]

    assert line(FLIGHT[0]) == ("figure", False)
    assert line(*FLIGHT) == ("land", True)
    assert line(*turn["verdict"]["best"]) == ("tile", True)
    assert line("tile 0,2 270", "fly follower") == ("roll", True)
    tried = Match(server, post(match, "try", moves=turn["start"] + 2, player=0, bot="easy"))
    assert post(tried, "hint", tried.seat(0), version=0).json()["moves"] == [LANDINGS[2]]


def test_a_busy_coach_says_so(server, monkeypatch):
    monkeypatch.setattr(thinkers, "MOST_WAITING", 0)
    match = server.open(road_to_close(), "easy", "person")
    assert refused(post(match, "hint", match.seat(1), version=0)) == (503, "coach_busy")
