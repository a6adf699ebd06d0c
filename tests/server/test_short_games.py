"""A game with half the tiles stays one, whatever is done with it."""

from copy import copy

from goldmines._library.records import from_record
from tests.server.coaching import brisk_coach, finished_review, verdicts  # noqa: F401

TWO = [{"name": "Ana", "colour": 0}, {"name": "Bo", "colour": 1}]


def length_of(match):
    page = match.view()["page"]
    in_hand = page["phase"] == "tile"
    tiles = len(page["board"]) + len(page["discarded"]) + in_hand + page["tiles_left"]
    return page["rules"].get("short", False), tiles


def rematch_of(match):
    match.resign(0)
    rematch = copy(match)
    rematch.id = match.ask("POST", "rematch", 0).json()["id"]
    rematch.path = f"/api/games/{rematch.id}"
    return rematch


def test_it_is_undone_saved_opened_and_played_again(server):
    assert length_of(server.invite(seats=TWO)) == (False, 80)
    match = server.invite(seats=TWO, short=True)
    view = match.play_until(lambda view: view["page"]["turn"] == 3)
    match.undo().raise_for_status()
    assert len(match.view()["moves"]) < len(view["moves"])
    opened = server.open(from_record(match.record()))
    for each in (match, opened):
        assert length_of(each) == length_of(rematch_of(each)) == (True, 40)


def test_it_is_played_out_and_reviewed(server):
    match = server.invite(seats=TWO, short=True, expansions=[])
    view = match.play_until(lambda view: view["is_over"])
    assert view["page"]["ending"] == "played_out"
    review = finished_review(match)
    assert len(review["turns"]) == 35 - len(view["page"]["discarded"])
    assert verdicts(review)
